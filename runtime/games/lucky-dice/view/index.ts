import type { TraceStep } from '../../../effects/trace.ts';
import { cardOf, questionOf, type Card, type QuestionView } from '../../card.ts';
import { currentInterest, skipRefusal, tagOnOffer } from '../blind.ts';
import { HELD_KINDS } from '../content.ts';
import { heldConsumables, heldDice, slotsUsed } from '../inventory.ts';
import { isHidden } from '../keep.ts';
import type { Play } from '../play.ts';
import { takeRefusal } from '../shop-pack.ts';
import { buyRefusal, priceOf, rerollPrice, rerollRefusal } from '../shop.ts';
import type { LuckyNote, PayoutLine, Phase, RunRecord, Thing } from '../state.ts';
import { bossCard, goodsCard, heldCard, type BossCard, type GoodsCard, type HeldCard } from './cards.ts';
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
    of: number;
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
    slots: { used: slotsUsed(play), of: run.slots },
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
    steps: hidden ? withoutPoints(steps) : steps,
  };
}

function anteView(play: Play): LuckyView['ante'] {
  const { content, ante } = play;
  const { run } = play.state;
  const blinds = ante.linked.blinds.map(({ blind, target }) => {
    const { program, linked } = content.get('blinds', blind);
    const boss = linked.boss && run.boss !== null ? cardOf(content.get('bosses', run.boss)) : null;
    return { name: program.name, target, boss };
  });
  return { number: run.ante, of: play.mode.antes.length, name: ante.program.name, blinds };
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
