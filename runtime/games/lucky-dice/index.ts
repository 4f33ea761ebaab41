import fileTypes from '../../../schemas/compiled/lucky-dice.js';
import { engineOf } from '../engine.ts';
import type { Engine, Entries, Game, Result } from '../game.ts';
import { botMove } from './bot.ts';
import { boardsOf } from './career/boards.ts';
import { careerOf } from './career/index.ts';
import { studyOf } from './bots/study.ts';
import { checkEntry } from './checks.ts';
import { Content } from './content.ts';
import { dialect } from './dialect.ts';
import { seatsOf, totalOf } from './duel.ts';
import { runScore } from './modes.ts';
import { attempt, legalMoves } from './moves.ts';
import { Play } from './play.ts';
import { proceed } from './run.ts';
import { showcaseOf } from './showcase.ts';
import { hasRunsLeft, refuseGiven, startRun } from './start.ts';
import type { LuckyState } from './state.ts';
import { moveStep, stepMove } from './steps.ts';
import { viewOf } from './view/index.ts';

function create(entries: Entries): Engine {
  const content = new Content(entries);
  return engineOf(new Play(content), {
    refuseGiven: (given) => refuseGiven(given, content),
    showcase: (entry) => showcaseOf(entry, content),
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

const { tests, ...kinds } = fileTypes;

export const luckyDice = {
  id: 'lucky-dice',
  name: 'Lucky Dice',
  kinds,
  essentialKinds: ['modes', 'rarities'],
  startKind: 'modes',
  shopFields: ['price', 'priceFactor', 'copies'],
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
