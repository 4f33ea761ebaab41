import { need } from '../games/game.ts';
import { luckyDiceStage } from './lucky-dice/index.ts';
import type { Stage } from './stage.ts';

const STAGES = new Map<string, Stage>([['lucky-dice', luckyDiceStage]]);

export function stageOf(game: string): Stage {
  return need(STAGES, game);
}
