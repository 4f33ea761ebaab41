import type { TraceStep } from '../../../effects/trace.ts';
import { cardOf, questionOf, type Card, type QuestionView } from '../../card.ts';
import { currentInterest, skipRefusal, tagOnOffer, targetOf } from '../blind.ts';
import { allowance, isTimed } from '../clock.ts';
import { HELD_KINDS } from '../content.ts';
import { endlessRefusal, isEndless } from '../endless.ts';
import { heldConsumables, heldDice, trayOf } from '../inventory.ts';
import { isHidden } from '../keep.ts';
import { runScore } from '../modes.ts';
import type { Play } from '../play.ts';
import { takeRefusal } from '../shop-pack.ts';
import { buyRefusal, priceOf, rerollPrice, rerollRefusal } from '../shop.ts';
import { hasRunsLeft } from '../start.ts';
import type { LuckyNote, PayoutLine, Phase, RunRecord, Thing } from '../state.ts';
import { bossCard, goodsCard, heldCard, type BossCard, type GoodsCard, type HeldCard } from './cards.ts';
import { duelView, type DuelView } from './duel.ts';
import { keepViews, outlookOf, tableRows, type KeepView, type Outlook, type TableRow } from './keeps.ts';
import { linksOf, partnersOf, synergiesOf, type Link, type SynergyView } from './links.ts';

export interface OfferCard extends GoodsCard {
  refusal: string | null;
  /** The names of the held dice that it would work with. */
  partners: string[];
}

export interface LuckyView {
  phase: Phase;
  seed: string;
  money: number;
  bestScore: number;
  ante: {
    number: number;
    /** Null in Endless. */
    of: number | null;
    name: string;
    blinds: { name: string; target: number; boss: Card | null }[];
  };
  blind: {
    index: number;
    name: string;
    boss: BossCard | null;
    target: number;
    score: number;
    turnsLeft: number;
    /** Why an entry ended it. */
    lostTo: string | null;
    /** Null unless it can be skipped now. */
    skip: { tag: GoodsCard | null } | null;
  };
  turn: { points: number | null; hand: number; dice: number; kept: readonly number[] };
  /** Null unless a roll is due. */
  outlook: Outlook | null;
  roll: readonly number[];
  keeps: KeepView[];
  dice: HeldCard[];
  slots: { used: number; of: number };
  consumables: HeldCard[];
  consumableSlots: number;
  /** All else that the player has, with the consumables that are at work. */
  passives: HeldCard[];
  links: Link[];
  synergies: SynergyView[];
  table: TableRow[];
  question: QuestionView | null;
  payout: readonly PayoutLine[];
  shop: {
    offers: (OfferCard & { price: number; stays: boolean })[];
    rerollPrice: number;
    rerollRefusal: string | null;
    interest: { per: number; most: number };
  } | null;
  pack: (GoodsCard & { picks: number; contents: (OfferCard & { taken: boolean })[] }) | null;
  /** Null until the run is over. */
  record: RunRecord | null;
  /** `score` is null where it is just the best blind. `onward` is the move that goes on from its end. */
  run: {
    mode: Card;
    isSpecial: boolean;
    number: number;
    of: number;
    score: number | null;
    onward: 'next' | 'endless' | null;
  };
  /** Null unless time counts. The seconds that are left are null where there is no limit. */
  clock: { run: number | null; now: number | null } | null;
  duel: DuelView | null;
  /** How the latest move went, less what the player may not see. */
  steps: TraceStep<LuckyNote>[];
}

export function viewOf(play: Play, trace: readonly TraceStep[]): LuckyView {
  const { state, mode, effects } = play;
  const { run, blind, turn, phase } = state;
  const hidden = isHidden(play);
  const steps = trace as TraceStep<LuckyNote>[];
  const passives = HELD_KINDS.flatMap((kind) => (kind === 'dice' ? [] : effects.roster.held(kind)));

  return {
    phase,
    seed: state.seed,
    money: run.money,
    bestScore: Math.max(run.bestScore, blind.score),
    ante: anteView(play),
    blind: blindView(play),
    turn: { points: hidden ? null : turn.points, hand: turn.hand, dice: mode.dice, kept: turn.kept },
    outlook: phase === 'roll' ? outlookOf(play) : null,
    roll: state.roll,
    keeps: phase === 'keep' ? keepViews(play, hidden) : [],
    dice: heldDice(play).map((item) => heldCard(play, item)),
    slots: { used: trayOf(play).slots, of: run.slots },
    consumables: heldConsumables(play).map((item) => heldCard(play, item)),
    consumableSlots: run.consumableSlots,
    passives: passives.filter(({ asleep }) => !asleep).map((item) => heldCard(play, item)),
    links: linksOf(play),
    synergies: synergiesOf(play),
    table: tableRows(play),
    question: questionOf(effects),
    payout: blind.payout,
    shop: phase === 'shop' ? shopView(play) : null,
    pack: packView(play),
    record: phase === 'victory' || phase === 'defeat' ? state.record : null,
    run: runView(play),
    clock: clockView(play),
    duel: duelView(play),
    steps: hidden ? withoutPoints(steps) : steps,
  };
}

function runView(play: Play): LuckyView['run'] {
  const { state, mode, content } = play;
  const weights = isEndless(play) ? mode.endless?.score : mode.score;
  const mayGoOn = state.phase === 'victory' && !endlessRefusal(play);
  return {
    mode: cardOf(content.mode(state.run.mode)),
    isSpecial: mode.like !== undefined,
    number: state.run.number,
    of: mode.runs ?? 1,
    score: weights ? runScore(state, weights) : null,
    onward: hasRunsLeft(state, content) ? 'next' : mayGoOn ? 'endless' : null,
  };
}

function clockView(play: Play): LuckyView['clock'] {
  const { clock, phase } = play.state;
  if (!isTimed(play) || phase === 'victory' || phase === 'defeat') return null;
  const left = (limit: number | undefined, used: number): number | null =>
    limit === undefined ? null : limit - used;
  return { run: left(play.mode.clocks?.run, clock.seconds), now: left(allowance(play), clock.waited) };
}

function anteView(play: Play): LuckyView['ante'] {
  const { content, ante } = play;
  const { run } = play.state;
  const blinds = ante.linked.blinds.map(({ blind }, index) => {
    const boss = content.bosses.get(run.bosses[index] ?? '');
    return {
      name: content.get('blinds', blind).program.name,
      target: targetOf(play, index),
      boss: boss ? cardOf(boss) : null,
    };
  });
  return {
    number: run.ante,
    of: isEndless(play) ? null : play.mode.antes.length,
    name: ante.program.name,
    blinds,
  };
}

function blindView(play: Play): LuckyView['blind'] {
  const { index, boss, target, score, turnsLeft, lostTo } = play.state.blind;
  const tag = tagOnOffer(play);
  return {
    index,
    name: play.blind.program.name,
    boss: boss === null ? null : bossCard(play, boss),
    target,
    score,
    turnsLeft,
    lostTo,
    skip: skipRefusal(play) ? null : { tag: tag ? goodsCard(play, tag) : null },
  };
}

function offerCard(play: Play, thing: Thing, refusal: string | undefined): OfferCard {
  return { ...goodsCard(play, thing), refusal: refusal ?? null, partners: partnersOf(play, thing) };
}

function shopView(play: Play): LuckyView['shop'] {
  return {
    offers: play.state.shop.offers.map((offer) => ({
      ...offerCard(play, offer, buyRefusal(play, offer)),
      price: priceOf(play, offer),
      stays: offer.stays,
    })),
    rerollPrice: rerollPrice(play),
    rerollRefusal: rerollRefusal(play) ?? null,
    interest: currentInterest(play),
  };
}

function packView(play: Play): LuckyView['pack'] {
  const { pack } = play.state;
  return (
    pack && {
      ...goodsCard(play, { kind: 'shop-packs', entry: pack.entry }),
      picks: pack.picks,
      contents: pack.contents.map((thing, place) =>
        thing.taken
          ? { ...goodsCard(play, thing), refusal: null, partners: [], taken: true }
          : { ...offerCard(play, thing, takeRefusal(play, place)), taken: false },
      ),
    }
  );
}

const TELLING_EVENTS = ['score', 'kept', 'operation'];

function withoutPoints(trace: TraceStep<LuckyNote>[]): TraceStep<LuckyNote>[] {
  return trace.flatMap((step): TraceStep<LuckyNote>[] => {
    if (step.type === 'operation') {
      // State is often a sum of points.
      return TELLING_EVENTS.includes(step.event) || ['setState', 'addTurnPoints'].includes(step.op)
        ? []
        : [step];
    }
    if (step.type !== 'note') return [];
    if ('tablePoints' in step) return [{ ...step, tablePoints: null, text: `Kept ${step.faces.join(' ')}` }];
    return step.note === 'scored' ? [] : [step];
  });
}
