import '@fontsource-variable/jetbrains-mono/wght.css';
import { createPinia } from 'pinia';
import { createPage } from '../runtime/stage/ui/mount.ts';
import './editor.css';
import EditorApp from './EditorApp.vue';

createPage(EditorApp).use(createPinia()).mount('#app');
