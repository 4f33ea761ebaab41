// What every bot does about time, and about a turn that goes nowhere.
import type { Level } from '../../study.ts';
import { isTimed } from '../clock.ts';
import type { Play } from '../play.ts';
import { bankRefusal } from '../turn.ts';
import type { Bot } from './player.ts';

/** For each keep, and each choice between a roll and a bank. */
const SECONDS = { careless: 3, fair: 2, strong: 1 };
/** After so many rolls of a turn with nothing to keep, it gives the turn up. */
const MOST_IDLE_ROLLS = 20;

export function paced(play: Play, level: Level, bot: Bot): Bot {
  let waited = 0;
  return (state) => {
    const { phase, turn, effects } = play.begin(state).state;
    if ((phase !== 'roll' && phase !== 'keep') || effects.questions.length > 0) return bot(state);
    if (isTimed(play) && waited++ < SECONDS[level]) return { type: 'tick' };
    waited = 0;
    const isStuck = phase === 'roll' && turn.rolls - turn.keeps >= MOST_IDLE_ROLLS;
    return isStuck && bankRefusal(play) === undefined ? { type: 'bank' } : bot(state);
  };
}
