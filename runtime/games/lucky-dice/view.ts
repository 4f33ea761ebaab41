import type { Item } from '../../../schemas/generated/pack.ts';
import type { TraceStep } from '../../effects/trace.ts';
import { cardOf, questionOf, type Card, type QuestionView } from '../card.ts';
import { need } from '../game.ts';
import { currentTable, isHidden, keepLabel, keepRefusal, previewKeep } from './keep.ts';
import type { Play } from './play.ts';
import {
  buyRefusal,
  heldDice,
  priceOf,
  rerollPrice,
  rerollRefusal,
  sellPrice,
  slotsOf,
  slotsUsed,
} from './shop.ts';
import type { LuckyNote, PayoutLine, Phase } from './state.ts';
import { bankRefusal } from './turn.ts';

export interface DieCard extends Card {
  rarity: { name: string; color: string };
  category: { name: string; color: string };
  slots: number;
}

export interface HeldDie extends DieCard {
  uid: number;
  off: boolean;
  /** The names of the entries that it copies or includes. */
  actsAs: string[];
  sellPrice: number;
}

export interface KeepView {
  faces: readonly number[];
  label: string;
  refusal: string | null;
  /** Null if it is hidden or refused. It is not certain where chance has a say. */
  worth: { score: number; certain: boolean } | null;
}

export interface LuckyView {
  phase: Phase;
  seed: string;
  money: number;
  bestScore: number;
  ante: {
    number: number;
    of: number;
    name: string;
    blinds: { name: string; target: number; boss: Card | null }[];
  };
  blind: {
    index: number;
    name: string;
    boss: Card | null;
    target: number;
    score: number;
    turnsLeft: number;
    turns: number;
  };
  turn: {
    points: number | null;
    hand: number;
    dice: number;
    kept: readonly number[];
    bankRefusal: string | null;
  };
  roll: readonly number[];
  keeps: KeepView[];
  dice: HeldDie[];
  slots: { used: number; of: number };
  table: { name: string; faces: readonly number[]; least: number; most: number }[];
  question: QuestionView | null;
  payout: readonly PayoutLine[];
  shop: {
    offers: (DieCard & { price: number; refusal: string | null })[];
    rerollPrice: number;
    rerollRefusal: string | null;
  } | null;
  /** How the latest move went, less what the player may not see. */
  steps: TraceStep<LuckyNote>[];
}

export function viewOf(play: Play, trace: readonly TraceStep[]): LuckyView {
  const { state, content, mode } = play;
  const { run, blind, turn, phase } = state;
  const hidden = isHidden(play);
  const bossCard = (key: string | null): Card | null =>
    key === null ? null : cardOf(need(content.bosses, key));
  const blinds = play.ante.linked.blinds.map(({ blind: key, target }) => {
    const { program, linked } = need(content.blinds, key);
    return { name: program.name, target, boss: linked.boss ? bossCard(run.boss) : null };
  });

  return {
    phase,
    seed: state.seed,
    money: run.money,
    bestScore: Math.max(run.bestScore, blind.score),
    ante: { number: run.ante, of: mode.antes.length, name: play.ante.program.name, blinds },
    blind: {
      index: blind.index,
      name: play.blind.program.name,
      boss: bossCard(blind.boss),
      target: blind.target,
      score: blind.score,
      turnsLeft: blind.turnsLeft,
      turns: Math.max(play.blind.linked.turns, blind.turnsLeft),
    },
    turn: {
      points: hidden ? null : turn.points,
      hand: turn.hand,
      dice: mode.dice,
      kept: turn.kept,
      bankRefusal: (phase === 'roll' && bankRefusal(play)) || null,
    },
    roll: state.roll,
    keeps: phase === 'keep' ? keepViews(play, hidden) : [],
    dice: heldDice(play).map((item) => heldDie(play, item)),
    slots: { used: slotsUsed(play), of: run.slots },
    table: tableRows(play),
    question: questionOf(play.effects),
    payout: blind.payout,
    shop: phase === 'shop' ? shopView(play) : null,
    steps: visibleSteps(trace as TraceStep<LuckyNote>[], hidden),
  };
}

function dieCard(play: Play, key: string): DieCard {
  const die = need(play.content.dice, key);
  const rarity = need(play.content.rarities, die.linked.rarity);
  const category = need(play.content.categories, die.linked.category);
  return {
    ...cardOf(die),
    icon: die.program.icon ?? category.program.icon,
    rarity: { name: rarity.program.name, color: rarity.linked.color },
    category: { name: category.program.name, color: category.linked.color },
    slots: slotsOf(play, key),
  };
}

function heldDie(play: Play, { entry, uid, off }: Item): HeldDie {
  const parts = play.effects.roster.items.filter((item) => item.holder === uid && item.uid !== uid);
  return {
    ...dieCard(play, entry),
    uid,
    off,
    actsAs: parts.map(({ name }) => name),
    sellPrice: sellPrice(play, uid),
  };
}

function keepViews(play: Play, hidden: boolean): KeepView[] {
  return currentTable(play)
    .keepsIn(play.state.roll)
    .map((keep) => {
      const refusal = keepRefusal(play, keep) ?? null;
      const worth = hidden || refusal ? null : previewKeep(play, keep);
      return { faces: keep.faces, label: keepLabel(play, keep), refusal, worth };
    });
}

function tableRows(play: Play): LuckyView['table'] {
  const rows = new Map<string, LuckyView['table'][number]>();
  for (const { combination, faces, points } of currentTable(play).patterns) {
    const { name } = need(play.content.combinations, combination).program;
    const row = rows.get(combination) ?? { name, faces, least: points, most: points };
    const cheapest = points < row.least ? { faces, least: points } : {};
    rows.set(combination, { ...row, ...cheapest, most: Math.max(row.most, points) });
  }
  return [...rows.values()].sort((a, b) => a.faces.length - b.faces.length || a.most - b.most);
}

function shopView(play: Play): LuckyView['shop'] {
  return {
    offers: play.state.shop.offers.map((offer) => ({
      ...dieCard(play, offer.die),
      price: priceOf(play, offer),
      refusal: buyRefusal(play, offer) ?? null,
    })),
    rerollPrice: rerollPrice(play),
    rerollRefusal: rerollRefusal(play) ?? null,
  };
}

function visibleSteps(trace: TraceStep<LuckyNote>[], hidden: boolean): TraceStep<LuckyNote>[] {
  return trace.flatMap((step): TraceStep<LuckyNote>[] => {
    if (step.type === 'log') return [];
    if (!hidden) return [step];
    if (step.type === 'operation') return ['score', 'kept', 'operation'].includes(step.event) ? [] : [step];
    if (step.note === 'keep') return [{ ...step, tablePoints: null, text: `Kept ${step.faces.join(' ')}` }];
    return step.note === 'scored' ? [] : [step];
  });
}
