import type { Item } from '../../../../schemas/generated/pack.ts';
import { choicesOf, refuseChoice, type Choice, type Question } from '../../../effects/questions.ts';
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
import { onlyForShop, packMove, shopMove, type Shopper } from './shopping.ts';

/** It is asked through `paced`, which has begun the state. */
export type Bot = (state: LuckyState) => LuckyMove | Answer;

const ROLL: LuckyMove = { type: 'roll' };
const BANK: LuckyMove = { type: 'bank' };
const NEXT: LuckyMove = { type: 'next' };

const MINDS = { fair: { tries: 2, answers: 3 }, strong: { tries: 8, answers: 8 } };
/** The chance of winning the blind below which a bot thinks of its consumables. */
const WORRY = { calm: 0.3, alert: 0.85 };
/** A careless bot stops with so few dice in hand. */
const FEW_DICE = 3;

function useOf(item: Item | undefined): LuckyMove | undefined {
  return item && { type: 'use', entry: item.entry, uid: item.uid };
}

/** Keeps all that scores, banks by the dice in hand alone, and buys whatever is dearest. */
export function carelessBot(play: Play): Bot {
  return (state) => {
    const { phase, turn, blind, effects } = state;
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
  const shopper: Shopper = {
    level: seat.level,
    worths: seat.worths,
    seed: seat.seed,
    shuns: seat.shuns,
    treasured: [],
  };
  let mind: { judge: Judge; foresight: Foresight } | undefined;
  let kept: Keep | undefined;
  let latest: { question: Question; stage: number; choice: Choice } | undefined;

  /** A calm bot leaves its consumables alone between a turn's first roll and its Farkle. */
  function isAlert(): boolean {
    return isStrong || play.state.blind.turnsLeft <= 1;
  }

  function help(foresight: Foresight, chance: number): LuckyMove | undefined {
    if (chance >= (isAlert() ? WORRY.alert : WORRY.calm)) return undefined;
    return useOf(foresight.bestUse());
  }

  /** The fair bot answers a question as before until a blind or its last turn begins, unless it is about dice or items. */
  function answerTo(question: Question, foresight: Foresight): Choice {
    const { asker, prompt, type } = question;
    const stage = 2 * play.state.record.blinds + Number(isAlert());
    const isHabit = !isStrong && (type === 'amount' || type === 'choice');
    const isSame =
      latest?.stage === stage && latest.question.asker === asker && latest.question.prompt === prompt;
    if (!latest || !isHabit || !isSame || refuseChoice(question, latest.choice))
      latest = { question, stage, choice: foresight.bestAnswer(question) };
    return latest.choice;
  }

  function wake(): NonNullable<typeof mind> {
    const judge = new Judge(play, isStrong, oddsOf(play.content.table, play.mode.dice));
    return { judge, foresight: new Foresight(play, judge, seat.worths, tries, answers) };
  }

  return (state) => {
    const { judge, foresight } = (mind ??= wake());
    if (kept) judge.learn(kept);
    kept = undefined;
    if (isStrong) judge.odds = oddsOf(currentTable(play).plain, play.mode.dice);

    const question = state.effects.questions[0];
    if (question) return { type: 'answer', value: answerTo(question, foresight) };
    switch (state.phase) {
      case 'roll': {
        const investment = state.turn.rolls === 0 && useOf(foresight.investment());
        if (investment) return investment;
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
        return (
          useOf(foresight.investment()) ??
          (shops ? shopMove(play, shopper) : undefined) ??
          useOf(onlyForShop(play)) ??
          NEXT
        );
      case 'pack':
        return packMove(play, shopper);
      default:
        return botMove(play) ?? NEXT;
    }
  };
}
