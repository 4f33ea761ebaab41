import { createPage } from '../stage/ui/mount.ts';
import PlayerApp from './PlayerApp.vue';

createPage(PlayerApp).mount('#app');
