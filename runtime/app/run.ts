import { ref, shallowRef } from 'vue';
import type { FaultReport } from '../effects/program.ts';
import { readZip } from '../packs/zip.ts';
import type { Loaded } from '../play/client.ts';
import type { Replay } from '../play/replay.ts';
import type { EntryCard } from '../play/report.ts';
import { Session, type Update } from '../play/session.ts';
import { goTo } from '../stage/route.ts';
import { newSeed } from '../stage/seed.ts';
import { notify, notifyFailure } from '../stage/ui/notices.ts';
import { engine } from './engine.ts';
import type { Shelf } from './mods.ts';
import { Save, readProgress, readSave } from './saves.ts';

export interface Run {
  session: Session;
  loaded: Loaded;
  zips: File[];
  /** Undefined for a trial of one entry, which is neither saved nor scored, and once saving has failed. */
  save: Save | undefined;
  /** The key of what was started, unless this is a trial. */
  start: string | undefined;
  /** The best score before this game. */
  best?: number;
}

export const run = shallowRef<Run>();

/** What the player has typed as the seed of the next game. */
export const typedSeed = ref('');

function tellFaults(faults: readonly FaultReport[]): void {
  for (const { name, message, place } of faults) {
    const detail = `${message} (${place.pack}, ${place.file}:${place.line})`;
    notify({ text: `${name} failed, and is switched off for this game.`, detail, failure: true });
  }
}

function stopSaving(failed: Run, error: unknown): void {
  if (failed.save) notifyFailure('This game is not being saved.', error);
  failed.save = undefined;
}

async function open(replay: Replay, { loaded, zips, start }: Omit<Run, 'session' | 'save'>): Promise<void> {
  const session = await Session.start(engine, loaded, replay);
  const opened: Run = {
    session,
    loaded,
    zips,
    start,
    save: start === undefined ? undefined : new Save(start),
  };
  await opened.save?.begin(session.replay, zips).catch((error: unknown) => stopSaving(opened, error));
  if (opened.save) opened.best = (await readProgress(opened.save.start)).best;
  tellFaults(session.latest.faults);
  run.value = opened;
  goTo('play', ...(start === undefined ? [] : [start]));
}

export async function startRun(
  { loaded, mods }: Shelf,
  game: string,
  entry: EntryCard,
  isTrial = false,
): Promise<void> {
  const { given } = await engine.ask(loaded, (service) =>
    service.stage(game, { kind: entry.kind, key: entry.key }),
  );
  const seed = typedSeed.value.trim().toUpperCase() || newSeed();
  const zips = mods.flatMap(({ enabled, zip }) => (enabled ? [zip] : []));
  await open(
    { game, setup: { seed, given }, steps: [] },
    { loaded, zips, start: isTrial ? undefined : entry.key },
  );
}

/** False if nothing is saved for this start. */
export async function resumeRun(start: string): Promise<boolean> {
  const saved = await readSave(start);
  if (!saved) return false;
  const loaded = await engine.load(await Promise.all(saved.zips.map(readZip)));
  await open(saved.replay, { loaded, zips: saved.zips, start });
  if ((run.value?.session.replay.steps.length ?? 0) < saved.replay.steps.length) {
    notify({ text: 'The rules have changed since this game was saved, so it goes on from an earlier move.' });
  }
  return true;
}

export function runAgain(old: Run): Promise<void> {
  const { game, setup } = old.session.replay;
  return open({ game, setup: { seed: newSeed(), given: setup.given }, steps: [] }, old);
}

export function noteUpdate(current: Run, { frame, faults }: Update): void {
  tellFaults(faults);
  if (frame.steps.length > 0) {
    current.save?.record(frame.steps, frame.result).catch((error: unknown) => stopSaving(current, error));
  }
}
