import type { JsonObject } from '../../../../schemas/json.ts';
import type { Playable } from '../../../effects/program.ts';
import { hashSeed } from '../../../effects/random.ts';
import { isShipped } from '../../../packs/entry.ts';
import type { Engine } from '../../game.ts';
import type { Appraisal, Seat } from '../../study.ts';
import { HELD_KINDS, type Content } from '../content.ts';
import type { Play } from '../play.ts';
import type { LuckyState } from '../state.ts';
import { thinkingBot } from './player.ts';

const TRIALS = 48;
const MOST_MOVES = 600;
/** Dice that are held beside the entry, so that those which work on others can show it. */
const COMPANIONS = 2;
/** A trial has no shop to spend these in, so they are counted in blinds. */
const WORTH_OF = { dollar: 0.02, slot: 1, consumableSlot: 0.2 };
const SEAT: Seat = { level: 'fair', worths: new Map(), seed: '' };

export function isHeld({ kind }: Playable): boolean {
  return (HELD_KINDS as readonly string[]).includes(kind);
}

export function holding(given: JsonObject, { kind, key }: Playable): JsonObject {
  return { ...given, [kind]: [...((given[kind] as string[] | undefined) ?? []), key] };
}

/**
 * Other companions give every entry another worth by chance, which moves the win rate by several points. So they are the
 * game's own dice while it has any, and each draws its own lot: one more or less changes only the trials that it is in.
 */
function companionsOf(content: Content): (trial: number) => string[] {
  const dice = [...content.dice.values()].filter(({ linked }) => linked.pool === undefined);
  const keys = (dice.some(isShipped) ? dice.filter(isShipped) : dice).map(({ key }) => key);
  return (trial) =>
    keys
      .map((key) => ({ key, lot: hashSeed(`${trial} ${key}`)[1] }))
      .sort((a, b) => a.lot - b.lot)
      .slice(0, COMPANIONS)
      .map(({ key }) => key);
}

/** A trial counts the blinds that a bot wins from the middle of a run, with no shopping. */
export function appraisalOf(play: Play, engine: Engine<LuckyState>): Appraisal {
  const { content } = play;
  const ante = Math.ceil((content.figures(content.mode(undefined).key).antes.length + 1) / 2);
  const companions = companionsOf(content);
  const starts = Array.from({ length: TRIALS }, (_, trial) => ({
    seed: `worth ${trial}`,
    given: { ante, dice: companions(trial) },
  }));

  return {
    goods: () => [...content.entries.values()].filter(isHeld),
    trials: TRIALS,
    play(trial, entry, onMove) {
      const { seed, given } = starts[trial]!;
      const state = engine.start({ seed, given: entry ? holding(given, entry) : given });
      const bot = thinkingBot(play, SEAT, false);
      for (let moves = 0; moves < MOST_MOVES && !engine.result(state); moves++) {
        onMove?.();
        engine.apply(state, bot(state));
      }
      const { money, slots, consumableSlots } = state.run;
      const room = slots * WORTH_OF.slot + consumableSlots * WORTH_OF.consumableSlot;
      return state.record.blinds + Math.min(money, 1_000) * WORTH_OF.dollar + room;
    },
  };
}
