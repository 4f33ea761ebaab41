import { need } from '../games/game.ts';
import { dicetrixStage } from './dicetrix/index.ts';
import { luckyDiceStage } from './lucky-dice/index.ts';
import { setStage } from './set/index.ts';
import type { Stage } from './stage.ts';

const STAGES = new Map<string, Stage>([
  ['lucky-dice', luckyDiceStage],
  ['dicetrix', dicetrixStage],
  ['set', setStage],
]);

export function stageOf(game: string): Stage {
  return need(STAGES, game);
}
