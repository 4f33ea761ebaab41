// The player's own leaderboards follow from the stored runs.
import type { RunStanding } from '../../../schemas/generated/pack.ts';
import { listRuns } from '../saves.ts';

export interface LocalEntry extends RunStanding {
  /** The id of its run. */
  run: string;
  time: number;
}

/** By board: its entries, the best first. The board that was played last comes first. */
export async function localBoards(): Promise<Map<string, LocalEntry[]>> {
  const boards = new Map<string, LocalEntry[]>();
  for (const listing of await listRuns()) {
    if (!('head' in listing)) continue;
    for (const standing of listing.head.standings ?? []) {
      if (!boards.has(standing.board)) boards.set(standing.board, []);
      boards.get(standing.board)?.push({ ...standing, run: listing.id, time: listing.head.changed });
    }
  }
  for (const entries of boards.values())
    entries.sort((a, b) => (a.unit === 'seconds' ? a.score - b.score : b.score - a.score) || a.time - b.time);
  return boards;
}
