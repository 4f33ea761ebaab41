// Which games count for which leaderboard. The player and the hub both ask here.
import type { RunStanding } from '../../schemas/generated/pack.ts';
import type { Board } from '../games/board.ts';
import type { GameState, Setup } from '../games/game.ts';
import { GAMES } from '../games/index.ts';
import type { GameLibrary } from './library.ts';

/** Its id starts with its game's. */
export type GameBoard = Board & { game: string };
export type BoardCard = Pick<GameBoard, 'id' | 'game' | 'name' | 'unit'>;

export function openBoards(library: GameLibrary, time: number): GameBoard[] {
  return GAMES.flatMap(({ id: game, boards }) => {
    return (boards?.(library.entriesOf(game), time) ?? []).map((board) => ({
      ...board,
      game,
      id: `${game}.${board.id}`,
    }));
  });
}

/** When a board opens, in milliseconds since 1970. 0 for one that is always open. */
export function openingOf(id: string): number {
  return Date.parse(/\.(\d{4}-\d\d-\d\d)$/.exec(id)?.[1] ?? '') || 0;
}

export function findBoard(library: GameLibrary, id: string): GameBoard | undefined {
  return openBoards(library, openingOf(id)).find((board) => board.id === id);
}

/** Why a game that starts so does not count for a board, if it does not. */
export function refuseSetup(
  board: GameBoard,
  game: string,
  { seed, given = {}, broken = [] }: Setup,
): string | undefined {
  if (game !== board.game) return 'It is of another game.';
  if (board.seed !== undefined && seed !== board.seed)
    return `It has the wrong seed. This board's is ${board.seed}.`;
  if (broken.length > 0) return 'It has entries switched off.';
  const fixed = Object.keys({ ...board.given, ...given }).filter((key) => !board.free?.includes(key));
  const wrong = fixed.find((key) => JSON.stringify(given[key]) !== JSON.stringify(board.given[key]));
  return wrong && `It does not start as this board's games do: its ${JSON.stringify(wrong)} differs.`;
}

export function standingsOf(
  library: GameLibrary,
  game: string,
  setup: Setup,
  began: number,
  state: GameState,
): RunStanding[] {
  const result = library.engine(game).result(state);
  return openBoards(library, began).flatMap((board) => {
    const score = result && !refuseSetup(board, game, setup) && board.scoreOf(state, result);
    return typeof score === 'number' ? [{ board: board.id, name: board.name, unit: board.unit, score }] : [];
  });
}
