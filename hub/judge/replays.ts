// Runs in a worker thread. Boards use the shipped packs alone, so no stranger's script runs here.
import { createHash } from 'node:crypto';
import type { PackRef, SavedRun } from '../../schemas/generated/pack.ts';
import { refOf, zipOfPack } from '../../runtime/play/archive.ts';
import {
  findBoard,
  openBoards,
  openingOf,
  refuseSetup,
  type BoardCard,
  type GameBoard,
} from '../../runtime/play/boards.ts';
import { Unreadable, readRun, replayOf } from '../../runtime/play/bundle.ts';
import { refuseReplay } from '../../runtime/play/check-replay.ts';
import { HubError } from '../../runtime/play/hub-api.ts';
import { GameLibrary } from '../../runtime/play/library.ts';
import { SHIPPED } from '../../runtime/play/shipped.ts';
import { Sandbox } from '../../runtime/sandbox/sandbox.ts';
import type { CheckedScore } from '../store/scores.ts';

/** How long after it closes a board still takes scores, for games that were played offline or ran late. */
const GRACE_MS = 24 * 3_600_000;

const sandbox = new Sandbox();
let loading: Promise<GameLibrary> | undefined;
const shipped = (): Promise<GameLibrary> => (loading ??= GameLibrary.load([], sandbox));

export function shippedArchives(): { hash: string; zip: Uint8Array }[] {
  return SHIPPED.map((source) => ({ hash: refOf(source).hash, zip: zipOfPack(source.files) }));
}

export async function boardsAt(time: number): Promise<BoardCard[]> {
  return openBoards(await shipped(), time).map(({ id, game, name, unit }) => ({ id, game, name, unit }));
}

const refuse = (reason: string): HubError => new HubError(422, `The replay is refused. ${reason}`);

function parse(bytes: Uint8Array): SavedRun {
  try {
    return readRun(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (error) {
    throw refuse(error instanceof Unreadable ? error.message : 'It is not JSON.');
  }
}

/** The game's own pack, if the run has that alone. */
function ownPack({ game }: GameBoard, { packs }: SavedRun): PackRef {
  const [own] = SHIPPED.filter(({ name }) => name === game).map(refOf);
  if (packs.length > 1) throw refuse('It was played with mods.');
  if (!own || packs[0]?.hash !== own.hash)
    throw refuse(`It was played with another version of ${game} than this hub has.`);
  return own;
}

/** Plays a replay to find its score. What it claims is never read. Throws a `HubError`. */
export async function scoreReplay(id: string, bytes: Uint8Array, time: number): Promise<CheckedScore> {
  const library = await shipped();
  const board = findBoard(library, id);
  if (!board) throw new HubError(404, 'There is no such board.');
  const final = board.closes === undefined ? null : board.closes + GRACE_MS;
  if (time < openingOf(id)) throw new HubError(425, 'That board is not open yet.');
  if (final !== null && time >= final) throw refuse('That board is closed.');

  const sent = parse(bytes);
  const replay = replayOf(sent);
  const pack = ownPack(board, sent);
  const refusal = refuseSetup(board, replay.game, replay.setup) ?? refuseReplay(library, replay);
  if (refusal) throw refuse(refusal);

  await sandbox.refresh();
  const engine = library.engine(board.game);
  const state = engine.start(replay.setup);
  for (const [at, step] of replay.steps.entries()) {
    const objection = 'move' in step ? engine.apply(state, step.move) : 'It switches an entry off.';
    if (objection) throw refuse(`Move ${at + 1} is illegal: ${objection}`);
  }
  const result = engine.result(state);
  const score = result ? board.scoreOf(state, result) : 'The game is not over.';
  if (!result || typeof score === 'string') throw refuse(String(score));

  // The end state tells games apart, and stays the same if a copy is padded with moves that change nothing.
  const digest = createHash('sha256')
    .update(JSON.stringify([id, state]))
    .digest('hex');
  const { game, setup, steps } = sent;
  const run: SavedRun = {
    format: 1,
    id: digest,
    game,
    start: '',
    name: board.name,
    packs: [pack],
    setup,
    changed: time,
    ended: true,
    result,
    steps,
  };
  return {
    board: id,
    score: Math.max(0, Math.floor(score)),
    unit: board.unit,
    final,
    replay: digest,
    run: JSON.stringify(run),
  };
}
