import { shallowRef } from 'vue';
import type { SavedRun } from '../../schemas/generated/pack.ts';
import type { JsonObject } from '../../schemas/json.ts';
import type { FaultReport } from '../effects/program.ts';
import type { PackSource } from '../packs/source.ts';
import { refOf, zipOfPack } from '../play/archive.ts';
import { Unreadable, replayOf } from '../play/bundle.ts';
import type { Loaded } from '../play/client.ts';
import type { Frame } from '../play/replay.ts';
import { Session, type Update } from '../play/session.ts';
import { stageOf } from '../stage/index.ts';
import { notify, notifyFailure } from '../stage/ui/notices.ts';
import { downloadBundle } from './backup.ts';
import { sendScores } from './boards/outbox.ts';
import { announce, collect } from './career/career.ts';
import { engine } from './engine.ts';
import { Save, newId, readProgress, readSave, type RunHead } from './saves.ts';

export interface Run {
  head: RunHead;
  /** The packs that `head` names. */
  sources: readonly PackSource[];
  session: Session;
  /** Undefined once saving has failed. */
  save: Save | undefined;
  /** The best score before this game. */
  best: number | undefined;
}

export const run = shallowRef<Run>();

function savedForm({ head, session: { replay, latest } }: Run): SavedRun {
  const { result } = latest.frame;
  return {
    ...head,
    ...(replay as unknown as Pick<SavedRun, 'setup' | 'steps'>),
    ...(result && { result, ended: true }),
  };
}

/** From memory, so that it works where nothing can be stored. */
function downloadReport(current: Run): void {
  const zips = new Map(current.sources.map((source) => [refOf(source).hash, zipOfPack(source.files)]));
  downloadBundle(
    `bug report ${current.head.setup.seed}`,
    { runs: [savedForm(current) as unknown as JsonObject] },
    zips,
  );
}

function tellFaults(current: Run, faults: readonly FaultReport[]): void {
  for (const { name, message, place } of faults) {
    notify({
      text: `${name} failed, and is switched off for this game.`,
      detail: `${message} (${place.pack}, ${place.file}:${place.line})`,
      failure: true,
      action: { label: 'Save a bug report', run: () => downloadReport(current) },
    });
  }
}

function stopSaving(failed: Run, error: unknown): void {
  if (failed.save) notifyFailure('This game is not being saved.', error);
  failed.save = undefined;
}

export async function openRun(
  head: RunHead,
  sources: Run['sources'],
  session: Session,
  best?: number,
  ending: string[] = [],
): Promise<void> {
  const opened: Run = { head, sources, session, best, save: new Save(head.id) };
  await opened.save
    ?.begin(savedForm(opened), sources, ending)
    .catch((error: unknown) => stopSaving(opened, error));
  tellFaults(opened, session.latest.faults);
  run.value = opened;
}

/** Loads the very packs that a stored game began with. Throws an `Unreadable`. */
export async function loadSave(id: string): Promise<{ saved: SavedRun; loaded: Loaded }> {
  const { run: saved, sources } = await readSave(id);
  const loaded = await engine.load(sources);
  const refusal = await engine.ask(loaded, (service) => service.refuseReplay(replayOf(saved)));
  if (refusal) throw new Unreadable(refusal);
  return { saved, loaded };
}

/** Throws an `Unreadable`. */
export async function resumeRun(id: string): Promise<void> {
  const { saved, loaded } = await loadSave(id);
  const { steps: _steps, ...head } = saved;
  const session = await Session.start(engine, loaded, replayOf(saved));
  if (head.ended && !session.latest.frame.result) throw new Unreadable('It was given up for a new game.');
  const { best } = await readProgress({ key: head.start, formerKeys: [] });
  if (!session.cutShort) return openRun(head, loaded.sources, session, best);

  await openRun({ ...head, id: newId() }, loaded.sources, session, best, [id]);
  notify({
    text: `This game goes on from move ${session.replay.steps.length}, since the next one can no longer be made.`,
    detail: `${session.cutShort} The whole save is kept in your history.`,
    failure: true,
  });
}

async function record(current: Run, { steps, result, state }: Frame): Promise<void> {
  const { head, session } = current;
  const { began } = head;
  const standings =
    result && began !== undefined
      ? await engine.ask(session.loaded, (service) => service.standings(head.game, head.setup, began, state))
      : [];
  const { id, game, start } = head;
  const earns = start !== '' && stageOf(game).lounge !== undefined;
  const deeds = earns
    ? await engine.ask(session.loaded, (service) => service.harvest(game, state, { id, start }))
    : [];
  announce((await current.save?.record(steps, result, standings, deeds)) ?? []);
  if (earns && result) await collect(session.loaded, game);
  if (standings.length > 0) void sendScores(head.id);
}

let recording = Promise.resolve();
/** The moves that wait for their turn to be stored, as one frame. */
let waiting: { current: Run; frame: Frame } | undefined;

/** Moves that come faster than they can be stored go together, so the save is never more than one write behind. */
export function noteUpdate(current: Run, { frame, faults }: Update): void {
  tellFaults(current, faults);
  if (frame.steps.length === 0) return;
  if (waiting?.current === current && !waiting.frame.result) {
    waiting.frame = { ...frame, steps: [...waiting.frame.steps, ...frame.steps] };
    return;
  }
  const batch = (waiting = { current, frame });
  recording = recording
    .then(() => {
      if (waiting === batch) waiting = undefined;
      return record(current, batch.frame);
    })
    .catch((error: unknown) => stopSaving(current, error));
}
