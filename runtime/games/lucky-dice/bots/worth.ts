import type { JsonObject } from '../../../../schemas/json.ts';
import type { Playable } from '../../../effects/program.ts';
import { hashSeed } from '../../../effects/random.ts';
import { isShipped } from '../../../packs/entry.ts';
import type { Engine } from '../../game.ts';
import type { Appraisal, Seat } from '../../study.ts';
import { HELD_KINDS, type Content } from '../content.ts';
import { ON } from '../events.ts';
import type { Play } from '../play.ts';
import type { LuckyState } from '../state.ts';
import { paced } from './pace.ts';
import { thinkingBot } from './player.ts';
import { meansOf } from './wealth.ts';

const TRIALS = 48;
const MOST_MOVES = 600;
/** Dice that are held beside the entry, so that those which work on others can show it. */
const COMPANIONS = 2;
/** In a trial no worths are known yet, and the bot takes whatever lasts to be worth this. */
const GUESSED_WORTH = 0.5;

export function isHeld({ kind }: Playable): boolean {
  return (HELD_KINDS as readonly string[]).includes(kind);
}

export function holding(given: JsonObject, { kind, key, program }: Playable): JsonObject {
  const held = [...((given[kind] as string[] | undefined) ?? []), key];
  return { ...given, [kind]: held, ...(program.reactions.has(ON.buy.name) && { bought: true }) };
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

/** A trial counts the blinds that a bot wins from the middle of a run, and the means that it could have shopped with. */
export function appraisalOf(play: Play, engine: Engine<LuckyState>): Appraisal {
  const { content } = play;
  const ante = Math.ceil((content.figures(content.mode(undefined).key).antes.length + 1) / 2);
  const companions = companionsOf(content);
  const starts = Array.from({ length: TRIALS }, (_, trial) => ({
    seed: `worth ${trial}`,
    given: { ante, dice: companions(trial) },
  }));

  const goods = [...content.entries.values()].filter(isHeld);
  const lasting = goods.filter(({ kind }) => kind !== 'consumables');
  const seat: Seat = {
    level: 'fair',
    worths: new Map(lasting.map(({ address }) => [address, GUESSED_WORTH])),
    seed: '',
  };

  return {
    goods: () => goods,
    trials: TRIALS,
    play(trial, entry, onMove) {
      const { seed, given } = starts[trial]!;
      const state = engine.start({ seed, given: entry ? holding(given, entry) : given });
      const bot = paced(play, seat.level, thinkingBot(play, seat, false));
      for (let moves = 0; moves < MOST_MOVES && !engine.result(state); moves++) {
        onMove?.();
        engine.apply(state, bot(state));
      }
      return state.record.blinds + meansOf(state);
    },
  };
}
