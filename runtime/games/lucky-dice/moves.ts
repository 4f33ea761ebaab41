import type { Item } from '../../../schemas/generated/pack.ts';
import type { Json } from '../../../schemas/json.ts';
import { next, skipBlind, skipRefusal } from './blind.ts';
import { isTimed, tick } from './clock.ts';
import { usableConsumables, use, useRefusal } from './consumables.ts';
import { handOver, passDraft } from './duel.ts';
import { endlessRefusal } from './endless.ts';
import { ON } from './events.ts';
import { heldConsumables, heldDice, orderDice } from './inventory.ts';
import { currentTable, keepRefusal, legalKeeps, makeKeep } from './keep.ts';
import type { Play } from './play.ts';
import { accept } from './run.ts';
import { closePack, take, takeRefusal } from './shop-pack.ts';
import { buy, buyRefusal, reroll, rerollRefusal, sell, sellable } from './shop.ts';
import { hasRunsLeft, startNextRun } from './start.ts';
import type { LuckyMove, Phase } from './state.ts';
import { bank, bankRefusal } from './turn.ts';

export function legalMoves(play: Play): LuckyMove[] {
  const { phase } = play.state;
  if (phase === 'victory' || phase === 'defeat') return movesAtEnd(play);
  if (phase === 'handover') return [{ type: 'next' }];
  const places = [...heldDice(play).keys()];
  return [
    ...movesOfPhase(play),
    ...(isTimed(play) ? [{ type: 'tick' } as const] : []),
    ...usableConsumables(play).map(({ entry, uid }): LuckyMove => ({ type: 'use', entry, uid })),
    ...places.flatMap((from) =>
      places.flatMap((to): LuckyMove[] => (from === to ? [] : [{ type: 'order', from, to }])),
    ),
  ];
}

function unless(refusal: string | undefined, move: LuckyMove): LuckyMove[] {
  return refusal === undefined ? [move] : [];
}

function movesAtEnd(play: Play): LuckyMove[] {
  if (hasRunsLeft(play.state, play.content)) return [{ type: 'next' }];
  return play.state.phase === 'victory' ? unless(endlessRefusal(play), { type: 'endless' }) : [];
}

function movesOfPhase(play: Play): LuckyMove[] {
  const { phase, shop, pack } = play.state;
  const sales = (): LuckyMove[] => sellable(play).map(({ entry, uid }) => ({ type: 'sell', entry, uid }));
  switch (phase) {
    case 'roll':
      return [
        { type: 'roll' },
        ...unless(bankRefusal(play), { type: 'bank' }),
        ...unless(skipRefusal(play), { type: 'skip' }),
      ];
    case 'keep':
      return legalKeeps(play).map(({ faces }) => ({ type: 'keep', faces }));
    case 'farkle':
    case 'loss':
      return [{ type: 'accept' }];
    case 'shop':
      return [
        { type: 'next' },
        ...shop.offers.flatMap((offer) =>
          unless(buyRefusal(play, offer), { type: 'buy', entry: offer.entry, kind: offer.kind }),
        ),
        ...unless(rerollRefusal(play), { type: 'reroll' }),
        ...sales(),
      ];
    case 'pack':
      return [
        { type: 'next' },
        ...(pack?.contents ?? []).flatMap((_, place) =>
          unless(takeRefusal(play, place), { type: 'take', place }),
        ),
        ...sales(),
      ];
    default:
      return [{ type: 'next' }];
  }
}

const OUT_OF_TURN: Record<Phase, string> = {
  roll: 'It is time to roll or bank.',
  throw: 'Answer the question first.',
  landed: 'Answer the question first.',
  keep: 'Keep at least one scoring die first.',
  farkle: 'Use a consumable, or accept the Farkle.',
  loss: 'Use a consumable, or accept the loss.',
  payout: 'The blind is over.',
  handover: 'The turn is over.',
  shop: 'Leave the shop first.',
  pack: 'Finish with the open pack first.',
  victory: 'The run is over.',
  defeat: 'The run is over.',
};

const WAITING: readonly Phase[] = ['roll', 'keep', 'farkle', 'loss', 'payout', 'shop', 'pack'];

/** The phases in which each move may be made. */
const PHASES_OF = new Map<string, readonly Phase[]>(
  Object.entries({
    roll: ['roll'],
    bank: ['roll'],
    skip: ['roll'],
    keep: ['keep'],
    accept: ['farkle', 'loss'],
    next: ['payout', 'handover', 'shop', 'pack', 'victory', 'defeat'],
    endless: ['victory'],
    tick: WAITING,
    buy: ['shop'],
    reroll: ['shop'],
    sell: ['shop', 'pack'],
    take: ['pack'],
    use: WAITING,
    order: WAITING,
  } satisfies Record<LuckyMove['type'], readonly Phase[]>),
);

/** These start the clock for the next decision. A visit to the shop is one decision. */
const DECISIONS = new Set(['roll', 'keep', 'bank', 'skip', 'accept', 'next']);

export function attempt(play: Play, move: LuckyMove, forced?: Json): string | undefined {
  const { state } = play;
  const restartsClock = state.clock.waited > 0 && state.phase !== 'pack' && DECISIONS.has(move.type);
  const refusal = make(play, move, forced);
  if (restartsClock && !refusal) state.clock = { ...state.clock, waited: 0 };
  return refusal;
}

function make(play: Play, move: LuckyMove, forced?: Json): string | undefined {
  const { state } = play;
  if (!PHASES_OF.get(move.type)?.includes(state.phase)) return OUT_OF_TURN[state.phase];
  switch (move.type) {
    case 'roll':
      return roll(play, forced as number[] | undefined);
    case 'keep': {
      const keep = currentTable(play).findKeep(state.roll, move.faces);
      if (!keep) return 'Every kept die must be in the roll, and must score.';
      return keepRefusal(play, keep) ?? void makeKeep(play, keep);
    }
    case 'bank':
      return bankRefusal(play) ?? void bank(play);
    case 'skip':
      return skipRefusal(play) ?? void skipBlind(play);
    case 'accept':
      return void accept(play);
    case 'next':
      return goOn(play);
    case 'endless':
      return endlessRefusal(play) ?? void goOnEndlessly(play);
    case 'tick':
      return isTimed(play) ? void tick(play) : 'Nothing keeps time here.';
    case 'buy': {
      const offer = state.shop.offers.find(
        ({ kind, entry }) => entry === move.entry && kind === (move.kind ?? kind),
      );
      return offer ? (buyRefusal(play, offer) ?? void buy(play, offer)) : 'That is not on sale.';
    }
    case 'reroll':
      return rerollRefusal(play) ?? void reroll(play);
    case 'sell': {
      const item = findItem(sellable(play), move);
      return item ? void sell(play, item) : 'You hold no such die or consumable.';
    }
    case 'use': {
      const item = findItem(heldConsumables(play), move);
      return item ? (useRefusal(play, item) ?? void use(play, item)) : 'You hold no such consumable.';
    }
    case 'take':
      return takeRefusal(play, move.place) ?? void takeChosen(play, move.place);
    case 'order':
      return orderDice(play, move.from, move.to);
  }
}

function roll(play: Play, forced: readonly number[] | undefined): string | undefined {
  const { state } = play;
  if (forced && forced.length !== state.turn.hand)
    return `The roll has ${state.turn.hand} dice, and ${forced.length} faces were given.`;
  state.phase = 'throw';
  state.turn.forced = forced ?? null;
  return void play.raise(ON.beforeRoll);
}

function takeChosen(play: Play, place: number): void {
  take(play, place);
  if (play.state.duel) passDraft(play);
  else if (play.state.pack?.picks === 0) closePack(play);
}

function goOn(play: Play): string | undefined {
  const { state } = play;
  const { phase, pack } = state;
  if (phase === 'victory' || phase === 'defeat')
    return hasRunsLeft(state, play.content) ? void startNextRun(play) : OUT_OF_TURN[phase];
  if (phase === 'handover') return void handOver(play);
  if (!pack) return void next(play);
  if (!state.duel) return void closePack(play);
  state.pack = { ...pack, picks: pack.picks - 1 };
  return void passDraft(play);
}

function goOnEndlessly(play: Play): void {
  play.state.phase = 'payout';
  next(play);
}

function findItem(items: readonly Item[], wanted: { entry: string; uid?: number }): Item | undefined {
  return items.find(({ entry, uid }) => entry === wanted.entry && uid === (wanted.uid ?? uid));
}
