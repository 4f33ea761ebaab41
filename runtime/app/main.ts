import { createPage } from '../stage/ui/mount.ts';
import PlayerApp from './PlayerApp.vue';
import { keepOffline } from './site.ts';

createPage(PlayerApp).mount('#app');
void keepOffline();
