import fileTypes from '../../../schemas/compiled/set.js';
import type { Json, JsonObject } from '../../../schemas/json.ts';
import type { Playable } from '../../effects/program.ts';
import { addressOf } from '../../packs/entry.ts';
import { engineOf } from '../engine.ts';
import type { Engine, Entries, Game, GameMove } from '../game.ts';
import { botMove } from './bot.ts';
import { checkEntry } from './checks.ts';
import { Content } from './content.ts';
import { dialect } from './dialect.ts';
import { insightOf } from './insight.ts';
import { attempt, legalMoves } from './moves.ts';
import { Play } from './play.ts';
import { proceed, refuseGiven, startRun } from './run.ts';
import type { SetMove } from './state.ts';
import { studyOf } from './study.ts';
import { viewOf } from './view.ts';

/** Where a run starts so that this entry is in play: an attribute or objective in the latest round that has it, if any. */
function givenFor({ kind, key }: Playable, content: Content): JsonObject {
  if (kind === 'sequences') return { sequence: key };
  if (kind === 'rounds') return { round: key };
  const round = [...content.rounds.values()].findLast(({ references }) =>
    references.includes(addressOf(kind, key)),
  );
  if (round) return { round: round.key };
  if (kind !== 'objectives') return {};
  // A round with objectives of its own is short enough to meet one in.
  const host = [...content.rounds.values()].find(({ linked }) => linked.objectives);
  return { ...(host && { round: host.key }), objectives: [key] };
}

function create(entries: Entries): Engine {
  const content = new Content(entries);
  return engineOf(new Play(content), {
    refuseGiven: (given) => refuseGiven(given, content),
    showcase: (entry) => ({ given: entry ? givenFor(entry, content) : {}, seed: 'PREVIEW', opening: 0 }),
    insight: (entry) => insightOf(content, entry),
    start: startRun,
    moves: legalMoves,
    attempt,
    proceed,
    view: viewOf,
    result: ({ phase, score }) =>
      phase === 'victory' || phase === 'defeat' ? { won: phase === 'victory', score } : null,
    bot: botMove,
    study: studyOf,
  });
}

function stepMove(
  type: string,
  value: Json,
): { move: SetMove | { type: string }; forced?: Json; times?: number } {
  if (type === 'pick') return { move: { type, cells: (value as number[]).map((place) => place - 1) } };
  if (type === 'find') return { move: { type: 'pick', cells: [] }, forced: true };
  if (type === 'begin') return { move: { type, round: typeof value === 'string' ? value : undefined } };
  return { move: { type }, times: Number(value) };
}

function moveStep(made: GameMove): [string, Json] {
  const move = made as SetMove;
  if (move.type !== 'pick') return [move.type, (move.type === 'begin' && move.round) || true];
  return move.cells.length > 0 ? ['pick', move.cells.map((cell) => cell + 1)] : ['find', true];
}

const { tests, ...kinds } = fileTypes;

export const set = {
  id: 'set',
  name: 'Set',
  kinds,
  essentialKinds: ['sequences'],
  startKind: 'sequences',
  tests,
  dialect,
  checkEntry,
  create,
  stepMove,
  moveStep,
} satisfies Game;
