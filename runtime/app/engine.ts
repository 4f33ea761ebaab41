import { EngineClient } from '../play/client.ts';
import { spawnInBrowser } from '../play/spawn-browser.ts';

export const engine = new EngineClient(spawnInBrowser);
