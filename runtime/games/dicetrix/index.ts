import fileTypes from '../../../schemas/compiled/dicetrix.js';
import type { Board } from '../board.ts';
import { engineOf } from '../engine.ts';
import { entriesOfKind, inMenuOrder, need, type Engine, type Entries, type Game } from '../game.ts';
import { botMove } from './bot.ts';
import { Content, checkEntry } from './content.ts';
import { dialect } from './dialect.ts';
import { difficultyInsight } from './insight.ts';
import { linkGiven } from './layout.ts';
import { attempt, legalMoves, proceed, refuseGiven, startGame } from './moves.ts';
import { Play } from './play.ts';
import { studyOf } from './study.ts';
import { viewOf } from './view.ts';

/** The field of `given` that puts an entry of each kind in play. */
const SHOWN_BY = new Map([
  ['difficulties', 'difficulty'],
  ['dice', 'featuredType'],
  ['boosters', 'featuredBooster'],
]);

function create(entries: Entries): Engine {
  const content = new Content(entries);
  return engineOf(new Play(content), {
    refuseGiven: (given) => refuseGiven(given, content),
    showcase: (entry) => ({
      given: entry ? { [need(SHOWN_BY, entry.kind)]: entry.key } : {},
      seed: 'PREVIEW',
      opening: entry?.kind === 'difficulties' ? 0 : 40,
    }),
    insight: ({ kind, key }) =>
      kind === 'difficulties' ? difficultyInsight(content, need(content.difficulties, key).linked) : null,
    start: startGame,
    moves: legalMoves,
    attempt,
    proceed,
    view: viewOf,
    result: ({ over, score }) => (over ? { won: false, score } : null),
    bot: botMove,
    study: studyOf,
  });
}

function boards(entries: Entries): Board[] {
  return inMenuOrder(entriesOfKind(entries, 'difficulties').values()).map(({ key, data, program }) => ({
    id: `difficulty.${data.id}`,
    name: program.name,
    unit: 'points',
    given: { difficulty: key },
    scoreOf: (_state, { score }) => score,
  }));
}

const { tests, ...kinds } = fileTypes;

export const dicetrix = {
  id: 'dicetrix',
  name: 'Dicetrix',
  kinds,
  essentialKinds: ['difficulties'],
  startKind: 'difficulties',
  tests,
  dialect,
  checkEntry,
  linkGiven,
  create,
  boards,
  stepMove: (type, times) => ({ move: { type }, times: Number(times) }),
  moveStep: ({ type }) => [type, true],
} satisfies Game;
