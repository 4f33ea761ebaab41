import { EngineClient, type Loaded } from '../play/client.ts';
import { spawnInBrowser } from '../play/spawn-browser.ts';

export const engine = new EngineClient(spawnInBrowser);

let shipped: Promise<Loaded> | undefined;

/** The games without any mod. */
export function shippedAlone(): Promise<Loaded> {
  return (shipped ??= engine.load([]));
}
