import type { Game } from './game.ts';
import { luckyDice } from './lucky-dice/index.ts';

export const GAMES: readonly Game[] = [luckyDice];

export function findGame(id: string | undefined): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
