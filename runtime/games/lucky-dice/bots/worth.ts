import type { JsonObject } from '../../../../schemas/json.ts';
import type { Playable } from '../../../effects/program.ts';
import { pickOne, stream, hashSeed } from '../../../effects/random.ts';
import type { Engine } from '../../game.ts';
import type { Seat } from '../../study.ts';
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

export function holding(given: JsonObject, { kind, key }: Playable): JsonObject {
  return { ...given, [kind]: [...((given[kind] as string[] | undefined) ?? []), key] };
}

/**
 * Finds how many more blinds a bot wins with an entry than without it, from the middle of a run and with no
 * shopping. The trials are the same for every entry and every job.
 */
export function appraiser(
  play: Play,
  engine: Engine<LuckyState>,
): (entry: Playable, onMove?: () => void) => number {
  const { content } = play;
  const ante = Math.ceil((content.figures(content.mode(undefined).key).antes.length + 1) / 2);
  const dice = [...content.dice.values()].filter(({ linked }) => linked.pool === undefined);
  const starts = Array.from({ length: TRIALS }, (_, trial) => {
    const random = stream(hashSeed('companions'), trial);
    const drawn = Array.from({ length: COMPANIONS }, () => pickOne(random, dice)?.key ?? []);
    return { seed: `worth ${trial}`, given: { ante, dice: drawn.flat() } };
  });

  function total(entry: Playable | undefined, onMove?: () => void): number {
    let sum = 0;
    for (const { seed, given } of starts) {
      const state = engine.start({ seed, given: entry ? holding(given, entry) : given });
      const bot = thinkingBot(play, SEAT, false);
      for (let moves = 0; moves < MOST_MOVES && !engine.result(state); moves++) {
        onMove?.();
        engine.apply(state, bot(state));
      }
      const { money, slots, consumableSlots } = state.run;
      sum += state.record.blinds + Math.min(money, 1_000) * WORTH_OF.dollar;
      sum += slots * WORTH_OF.slot + consumableSlots * WORTH_OF.consumableSlot;
    }
    return sum;
  }

  let without: number | undefined;
  return (entry, onMove) => (total(entry, onMove) - (without ??= total(undefined, onMove))) / TRIALS;
}
