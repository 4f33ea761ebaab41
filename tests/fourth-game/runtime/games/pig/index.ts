// Roll until you reach the goal. A 1 loses.
import fileTypes from '../../../schemas/compiled/pig.js';
import type { Facts, Given, Operations, Table } from '../../../schemas/generated/pig.ts';
import vocabulary from '../../../schemas/pig/vocabulary.json';
import { defineDialect } from '../../effects/dialect.ts';
import { eventsOf } from '../../effects/events.ts';
import { addWhole } from '../../effects/numbers.ts';
import { between, stream } from '../../effects/random.ts';
import type { Cast } from '../../effects/roles.ts';
import { newEffectState } from '../../effects/state.ts';
import { engineOf } from '../engine.ts';
import {
  entriesOfKind,
  firstInMenu,
  need,
  type Engine,
  type Entries,
  type Game,
  type GameState,
  type Result,
} from '../game.ts';
import { BasePlay } from '../play.ts';

export interface PigView {
  goal: number;
  score: number;
  face: number;
}

interface State extends GameState, PigView {
  rolls: number;
}

type Play = BasePlay<Cast, State>;

const KINDS = ['tables'];
const ON = eventsOf(vocabulary);
const ROLL = { type: 'roll' };

const dialect = defineDialect<Play, Facts, Operations>(
  vocabulary,
  KINDS,
  { 'roll.face': ({ state }) => state.face, 'game.score': ({ state }) => state.score },
  { addScore: ({ state }, value) => void (state.score = addWhole(state.score, value, 0)) },
);

function result({ face, score, goal }: State): Result | null {
  return face === 1 || score >= goal ? { won: face !== 1, score } : null;
}

function create(entries: Entries): Engine {
  const tables = entriesOfKind<Table>(entries, 'tables');
  const play: Play = new BasePlay({ entries, kinds: KINDS, itemFields: () => ({}) });
  return engineOf(play, {
    refuseGiven: () => undefined,
    showcase: (entry) => ({
      given: { table: entry?.key ?? firstInMenu(tables) },
      seed: 'PREVIEW',
      opening: 0,
    }),
    insight: () => null,
    start({ effects }, { seed, given = {}, broken = [] }, trace) {
      const { key, linked } = need(tables, (given as Given).table ?? firstInMenu(tables));
      const state = { effects: newEffectState(seed, broken), goal: linked.goal, score: 0, face: 0, rolls: 0 };
      play.begin(state, trace);
      effects.add('tables', key);
      effects.settle();
      return state;
    },
    moves: ({ state }) => (result(state) ? [] : [ROLL]),
    attempt({ state }, _move, forced) {
      if (result(state)) return 'The game is over.';
      const face = between(stream(state.effects.seed, 1, state.rolls++), 1, 6);
      state.face = typeof forced === 'number' ? forced : face;
      state.score += state.face;
      return void play.raise(ON.roll);
    },
    proceed() {},
    view: ({ state: { goal, score, face } }): PigView => ({ goal, score, face }),
    result,
    bot: ({ state }) => (result(state) ? undefined : ROLL),
    study: ({ effects }) => ({
      effects,
      tables: [],
      progressLabel: 'Rolls',
      canBeWon: true,
      mostMoves: 1_000,
      startField: 'table',
      subjects: () => [],
      holding: () => undefined,
      classOf: () => 'Tables',
      bot: () => () => ROLL,
      watcher: () => () => {},
      turns: ({ rolls }) => rolls,
      progress: ({ rolls }) => rolls,
      score: ({ score }) => score,
    }),
  });
}

const { tests, ...kinds } = fileTypes;

export const pig = {
  id: 'pig',
  name: 'Pig',
  kinds,
  essentialKinds: KINDS,
  startKind: 'tables',
  tests,
  dialect,
  checkEntry() {},
  create,
  stepMove: (type, forced) => ({ move: { type }, forced }),
  moveStep: ({ type }) => [type, true],
} satisfies Game;
