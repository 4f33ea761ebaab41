import fileTypes from '../../../schemas/compiled/lucky-dice.js';
import type { Json, JsonObject } from '../../../schemas/json.ts';
import type { Playable } from '../../effects/program.ts';
import { engineOf } from '../engine.ts';
import { need, type Engine, type Entries, type Game } from '../game.ts';
import { botMove } from './bot.ts';
import { Content, checkEntry } from './content.ts';
import { dialect } from './dialect.ts';
import { attempt, legalMoves } from './moves.ts';
import { Play } from './play.ts';
import { proceed, refuseGiven, startRun } from './run.ts';
import { viewOf } from './view.ts';

function create(entries: Entries): Engine {
  const content = new Content(entries);
  return engineOf(new Play(content), {
    refuseGiven: (given) => refuseGiven(given, content),
    showcase: (entry) => ({ given: entry ? givenFor(entry, content) : {}, seed: 'PREVIEW454', opening: 2 }),
    insight: () => null,
    start: startRun,
    moves: legalMoves,
    attempt,
    proceed,
    view: viewOf,
    result: ({ phase, run, blind }) =>
      phase === 'victory' || phase === 'defeat'
        ? { won: phase === 'victory', score: Math.max(run.bestScore, blind.score) }
        : null,
    bot: botMove,
  });
}

function stepMove(type: string, value: Json): ReturnType<Game['stepMove']> {
  if (type === 'roll') return { move: { type }, forced: value };
  const field = { keep: 'faces', buy: 'die', sell: 'die' }[type];
  return { move: field ? { type, [field]: value } : { type } };
}

/** Where a run starts so that this entry is in play. */
function givenFor({ kind, key }: Playable, content: Content): JsonObject {
  if (kind === 'dice') return { dice: [key] };
  if (kind === 'bosses') return { boss: key };
  if (kind === 'modes') return { mode: key };
  for (const [mode, { linked }] of content.modes) {
    for (const [index, ante] of linked.antes.entries()) {
      const blind = need(content.antes, ante).linked.blinds.findIndex(({ blind }) => blind === key);
      if (kind === 'antes' && ante === key) return { mode, ante: index + 1 };
      if (kind === 'blinds' && blind >= 0) return { mode, ante: index + 1, blind: blind + 1 };
    }
  }
  const example = [...content.dice.values()].find(
    ({ linked }) => linked[kind === 'rarities' ? 'rarity' : 'category'] === key,
  );
  return example && kind !== 'combinations' ? { dice: [example.key] } : {};
}

const { tests, ...kinds } = fileTypes;

export const luckyDice = {
  id: 'lucky-dice',
  name: 'Lucky Dice',
  kinds,
  essentialKinds: ['modes'],
  startKind: 'modes',
  tests,
  dialect,
  checkEntry,
  create,
  stepMove,
} satisfies Game;
