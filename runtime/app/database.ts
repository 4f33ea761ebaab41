import { openDB, type DBSchema } from 'idb';
import type { Setup } from '../games/game.ts';
import type { ReplayStep } from '../play/replay.ts';

export interface StoredMod {
  id: string;
  zip: File;
  enabled: boolean;
  /** Its place in the load order. */
  order: number;
}

/** A game in progress. With its steps it is a replay, and it keeps the mods that it began with. */
export interface StoredRun {
  /** The key of the mode, difficulty or sequence. Each has one saved game. */
  start: string;
  game: string;
  setup: Setup;
  zips: File[];
  /** Changes whenever a page takes the run up, so that an older page stops writing to it. */
  holder: string;
}

interface PlayerSchema extends DBSchema {
  mods: { key: string; value: StoredMod };
  runs: { key: string; value: StoredRun };
  /** By start, and by the number of steps before these. A move writes only its own. */
  steps: { key: [string, number]; value: ReplayStep[] };
  /** By start. */
  bests: { key: string; value: number };
}

export const database = openDB<PlayerSchema>('pipwright-player', 1, {
  upgrade(created) {
    created.createObjectStore('mods', { keyPath: 'id' });
    created.createObjectStore('runs', { keyPath: 'start' });
    created.createObjectStore('steps');
    created.createObjectStore('bests');
  },
});
