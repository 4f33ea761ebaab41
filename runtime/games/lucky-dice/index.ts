import fileTypes from '../../../schemas/compiled/lucky-dice.js';
import type { JsonObject } from '../../../schemas/json.ts';
import type { Playable } from '../../effects/program.ts';
import { addressOf } from '../../packs/entry.ts';
import { engineOf } from '../engine.ts';
import { inMenuOrder, need, type Engine, type Entries, type Game, type Result } from '../game.ts';
import { botMove } from './bot.ts';
import { boardsOf } from './career/boards.ts';
import { careerOf } from './career/index.ts';
import { studyOf } from './bots/study.ts';
import { checkEntry } from './checks.ts';
import { Content, isGoods } from './content.ts';
import { dialect } from './dialect.ts';
import { seatsOf, totalOf } from './duel.ts';
import { runScore } from './modes.ts';
import { attempt, legalMoves } from './moves.ts';
import { Play } from './play.ts';
import { proceed } from './run.ts';
import { hasRunsLeft, refuseGiven, startRun } from './start.ts';
import type { LuckyState } from './state.ts';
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
    result: (state) => resultOf(state, content),
    bot: botMove,
    study: studyOf,
  });
}

/** A duel's result is its first player's. */
function resultOf(state: LuckyState, content: Content): Result | null {
  const { phase, run, duel } = state;
  if ((phase !== 'victory' && phase !== 'defeat') || hasRunsLeft(state, content)) return null;
  const mode = content.figures(run.mode);
  return {
    won: phase === 'victory' || run.won,
    score: duel ? totalOf(seatsOf(state)[0] ?? state, mode) : runScore(state, mode.score),
  };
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
  if (kind === 'decks') return { deck: key };
  if (kind === 'levels') return { level: key };
  if (kind === 'bonuses') return { bonuses: [key] };
  if (kind === 'achievements') return { achievements: true };
  if (kind === 'events') return { mode: content.get('events', key).linked.modes[0] ?? '' };
  for (const { key: mode } of inMenuOrder(content.modes.values())) {
    const { antes, endless } = content.figures(mode);
    const later = (endless?.antes ?? []).map(({ from, ante }) => [from - 1, ante] as const);
    for (const [index, ante] of [...antes.entries(), ...later]) {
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
  isOnMenu: ({ data }) => data.group === undefined,
  boards: (entries, time) => boardsOf(new Content(entries), time),
  career: (entries) => careerOf(new Content(entries)),
  stepMove,
  moveStep,
} satisfies Game;
