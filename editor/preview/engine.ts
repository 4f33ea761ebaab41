import { EngineClient } from '../../runtime/play/client.ts';
import { spawnInBrowser } from '../../runtime/play/spawn-browser.ts';

export const engine = new EngineClient(spawnInBrowser, { authoring: true });
