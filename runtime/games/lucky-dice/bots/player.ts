import { choicesOf } from '../../../effects/questions.ts';
import type { Answer } from '../../engine.ts';
import type { Seat } from '../../study.ts';
import { botMove } from '../bot.ts';
import { currentTable, isHidden, legalKeeps } from '../keep.ts';
import type { Play } from '../play.ts';
import type { Keep } from '../scoring.ts';
import type { LuckyMove, LuckyState } from '../state.ts';
import { bankRefusal } from '../turn.ts';
import { Foresight } from './foresight.ts';
import { Judge } from './judge.ts';
import { oddsOf } from './odds.ts';
import { packMove, shopMove } from './shopping.ts';

export type Bot = (state: LuckyState) => LuckyMove | Answer;

const ROLL: LuckyMove = { type: 'roll' };
const BANK: LuckyMove = { type: 'bank' };
const NEXT: LuckyMove = { type: 'next' };

const MINDS = { fair: { tries: 2, answers: 3 }, strong: { tries: 8, answers: 8 } };
/** The chance of winning the blind below which a bot thinks of its consumables. */
const WORRY = { calm: 0.3, alert: 0.85 };
/** A careless bot stops with so few dice in hand. */
const FEW_DICE = 3;

/** Keeps all that scores, banks by the dice in hand alone, and buys whatever is dearest. */
export function carelessBot(play: Play): Bot {
  return (state) => {
    const { phase, turn, blind, effects } = play.begin(state).state;
    const [question] = effects.questions;
    if (question) return { type: 'answer', value: choicesOf(question)[0] ?? 0 };
    if (phase === 'keep') return { type: 'keep', faces: legalKeeps(play)[0]?.faces ?? [] };
    if (phase !== 'roll') return botMove(play) ?? NEXT;
    const hidden = isHidden(play);
    const wins = !hidden && blind.score + turn.points >= blind.target;
    const stops = wins || (turn.hand <= FEW_DICE && (hidden || blind.turnsLeft > 1 || state.duel !== null));
    return stops && bankRefusal(play) === undefined ? BANK : ROLL;
  };
}

/** Plays each blind for the best chance of winning it. Without `shops`, it buys nothing. */
export function thinkingBot(play: Play, seat: Seat, shops = true): Bot {
  const isStrong = seat.level === 'strong';
  const { tries, answers } = MINDS[isStrong ? 'strong' : 'fair'];
  let mind: { judge: Judge; foresight: Foresight } | undefined;
  let kept: Keep | undefined;

  /** A calm bot leaves its consumables alone between a turn's first roll and its Farkle. */
  function isAlert(): boolean {
    return isStrong || play.state.blind.turnsLeft <= 1;
  }

  function help(foresight: Foresight, chance: number): LuckyMove | undefined {
    if (chance >= (isAlert() ? WORRY.alert : WORRY.calm)) return undefined;
    const item = foresight.bestUse();
    return item && { type: 'use', entry: item.entry, uid: item.uid };
  }

  function wake(): NonNullable<typeof mind> {
    const judge = new Judge(play, isStrong, oddsOf(play.content.table, play.mode.dice));
    return { judge, foresight: new Foresight(play, judge, tries, answers) };
  }

  return (state) => {
    play.begin(state);
    const { judge, foresight } = (mind ??= wake());
    if (kept) judge.learn(kept);
    kept = undefined;
    if (isStrong) judge.odds = oddsOf(currentTable(play).plain, play.mode.dice);

    const question = state.effects.questions[0];
    if (question) {
      const thinks = isStrong || question.asker === state.run.using;
      return {
        type: 'answer',
        value: thinks ? foresight.bestAnswer(question) : (choicesOf(question)[0] ?? 0),
      };
    }
    switch (state.phase) {
      case 'roll': {
        if (judge.wouldBank()) return BANK;
        return ((isAlert() || state.turn.rolls === 0) && help(foresight, judge.value)) || ROLL;
      }
      case 'keep': {
        const keep = judge.bestKeep(isAlert());
        const use = isAlert() ? help(foresight, judge.value) : undefined;
        if (!use) kept = keep;
        return use ?? { type: 'keep', faces: keep?.faces ?? [] };
      }
      case 'farkle':
      case 'loss':
        return help(foresight, judge.standing()) ?? { type: 'accept' };
      case 'payout':
        return NEXT;
      case 'shop':
        return shops ? shopMove(play, seat) : NEXT;
      case 'pack':
        return packMove(play, seat);
      default:
        return botMove(play) ?? NEXT;
    }
  };
}
