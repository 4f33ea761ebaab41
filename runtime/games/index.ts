import { dicetrix } from './dicetrix/index.ts';
import type { Game } from './game.ts';
import { luckyDice } from './lucky-dice/index.ts';
import { set } from './set/index.ts';

export const GAMES: readonly Game[] = [luckyDice, dicetrix, set];

export function findGame(id: string | undefined): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
