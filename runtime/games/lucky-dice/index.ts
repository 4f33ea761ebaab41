import fileTypes from '../../../schemas/compiled/lucky-dice.js';
import type { JsonObject } from '../../../schemas/json.ts';
import type { Playable } from '../../effects/program.ts';
import { addressOf } from '../../packs/entry.ts';
import { engineOf } from '../engine.ts';
import { need, type Engine, type Entries, type Game } from '../game.ts';
import { botMove } from './bot.ts';
import { checkEntry } from './checks.ts';
import { Content, isGoods } from './content.ts';
import { dialect } from './dialect.ts';
import { attempt, legalMoves } from './moves.ts';
import { Play } from './play.ts';
import { proceed, refuseGiven, startRun } from './run.ts';
import { moveStep, stepMove } from './steps.ts';
import { viewOf } from './view/index.ts';

const SHOWCASE_MONEY = 30;

function create(entries: Entries): Engine {
  const content = new Content(entries);
  return engineOf(new Play(content), {
    refuseGiven: (given) => refuseGiven(given, content),
    showcase(entry) {
      const given = entry ? givenFor(entry, content) : {};
      return { given, seed: 'PREVIEW454', opening: given.shop || given.consumables ? 0 : 2 };
    },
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

/** Where a run starts so that this entry is in play. */
function givenFor(entry: Playable, content: Content): JsonObject {
  const { kind, key } = entry;
  if (kind === 'shop-packs') return { shop: [key], money: SHOWCASE_MONEY };
  if (kind === 'tags') return { tags: [key], shop: [], money: SHOWCASE_MONEY };
  if (isGoods(entry)) return { [kind]: [key] };
  if (kind === 'synergies') return { dice: content.get('synergies', key).linked.dice };
  if (kind === 'bosses') return { boss: key };
  if (kind === 'modes') return { mode: key };
  for (const [mode, { linked }] of content.modes) {
    for (const [index, ante] of linked.antes.entries()) {
      const blind = need(content.antes, ante).linked.blinds.findIndex(({ blind }) => blind === key);
      if (kind === 'antes' && ante === key) return { mode, ante: index + 1 };
      if (kind === 'blinds' && blind >= 0) return { mode, ante: index + 1, blind: blind + 1 };
    }
  }
  const address = addressOf(kind, key);
  const example = [...content.entries.values()].find(
    (other) => isGoods(other) && other.references.includes(address),
  );
  return example && (kind !== 'combinations' || content.get(kind, key).linked.dormant)
    ? givenFor(example, content)
    : {};
}

const { tests, ...kinds } = fileTypes;

export const luckyDice = {
  id: 'lucky-dice',
  name: 'Lucky Dice',
  kinds,
  essentialKinds: ['modes', 'rarities'],
  startKind: 'modes',
  tests,
  dialect,
  checkEntry,
  create,
  stepMove,
  moveStep,
} satisfies Game;
