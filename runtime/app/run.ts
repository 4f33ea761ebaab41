import { ref, shallowRef } from 'vue';
import type { SavedRun } from '../../schemas/generated/pack.ts';
import type { JsonObject } from '../../schemas/json.ts';
import type { FaultReport } from '../effects/program.ts';
import type { PackSource } from '../packs/source.ts';
import { refOf, zipOfPack } from '../play/archive.ts';
import { Unreadable, replayOf } from '../play/bundle.ts';
import type { Loaded } from '../play/client.ts';
import { SHIPPED } from '../play/library.ts';
import type { Frame } from '../play/replay.ts';
import type { EntryCard } from '../play/report.ts';
import { Session, type Update } from '../play/session.ts';
import { stageOf } from '../stage/index.ts';
import { goTo } from '../stage/route.ts';
import { newSeed } from '../stage/seed.ts';
import { notify, notifyFailure } from '../stage/ui/notices.ts';
import { downloadBundle } from './backup.ts';
import { sendScores } from './boards/outbox.ts';
import { announce, choices, collect, makeWish } from './career/career.ts';
import { engine, shippedAlone } from './engine.ts';
import { language, shelf, type Shelf } from './mods/shelf.ts';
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

/** What the player has typed as the seed of the next game. */
export const typedSeed = ref('');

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

async function open(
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

type Plan = Pick<RunHead, 'game' | 'start' | 'name' | 'setup' | 'began'>;

/** `began` counts only if the game has no mods. */
async function begin({ began, ...plan }: Plan, loaded: Loaded, formerKeys: string[] = []): Promise<void> {
  const isOwn = (at: number): boolean =>
    !!loaded.packs[at]?.loaded && loaded.packs[at].manifest?.game === plan.game;
  const mods = loaded.sources.filter((source, at) => isOwn(at) && !source.standsIn);
  const own =
    loaded.sources.find(({ standsIn }) => standsIn) ?? SHIPPED.filter(({ name }) => name === plan.game);
  const sources = [own, mods].flat();
  const head: RunHead = {
    format: 1,
    id: newId(),
    ...plan,
    ...(began !== undefined && mods.length === 0 && { began }),
    language: language.value,
    packs: sources.map(refOf),
    changed: Date.now(),
    ended: false,
  };
  const { best, unfinished } = await readProgress({ key: plan.start, formerKeys });
  const session = await Session.start(engine, loaded, replayOf({ ...head, steps: [] }));
  await open(head, sources, session, best, unfinished);
  goTo('play', head.id);
}

const chosenSeed = (): string => typedSeed.value.trim().toUpperCase() || newSeed();

let starting: Promise<unknown> | undefined;

/** A double click must not start two games, nor spend two attempts. */
async function startOne(start: () => Promise<unknown>): Promise<void> {
  await (starting ??= start().finally(() => (starting = undefined)));
}

/** For a game with a lounge, whose career says whether and how it starts. False if it does not. */
async function beginInCareer(shelf: Shelf, game: string, key: string, seed = chosenSeed()): Promise<boolean> {
  const isFair = await engine.ask(await shippedAlone(), (service) => service.isFair(game, key));
  const loaded = isFair ? await shippedAlone() : shelf.loaded;
  const wish = { start: key, choices: JSON.parse(JSON.stringify(choices.value[game] ?? {})) as JsonObject };
  const { start, standing } = (await makeWish(loaded, game, wish)) ?? {};
  if (!start || !standing) return false;
  const setup = { seed: start.seed ?? seed, given: start.given };
  await begin(
    {
      game,
      start: start.key,
      name: start.name,
      setup,
      began: standing.unlockAll ? undefined : standing.time,
    },
    loaded,
    start.formerKeys,
  );
  return true;
}

async function beginEntry(shelf: Shelf, game: string, entry: EntryCard, isTrial: boolean): Promise<void> {
  if (!isTrial && stageOf(game).lounge) return void (await beginInCareer(shelf, game, entry.key));
  const { kind, key, name, formerKeys } = entry;
  const { given } = await engine.ask(shelf.loaded, (service) => service.stage(game, { kind, key }));
  const setup = { seed: chosenSeed(), given };
  if (isTrial) await begin({ game, start: '', name: `Trial of ${name}`, setup }, shelf.loaded);
  else await begin({ game, start: key, name, setup, began: Date.now() }, shelf.loaded, formerKeys);
}

async function beginAgain({ head: { game, start, name, setup }, session }: Run): Promise<void> {
  if (start && stageOf(game).lounge && shelf.value) {
    if (!(await beginInCareer(shelf.value, game, start, newSeed()))) goTo('lounge', game);
    return;
  }
  await begin(
    {
      game,
      start,
      name,
      setup: { seed: newSeed(), given: setup.given },
      began: start ? Date.now() : undefined,
    },
    session.loaded,
  );
}

export function startInCareer(shelf: Shelf, game: string, key: string): Promise<void> {
  return startOne(() => beginInCareer(shelf, game, key));
}

/** A trial shows one entry at work, and earns nothing. */
export function startRun(shelf: Shelf, game: string, entry: EntryCard, isTrial = false): Promise<void> {
  return startOne(() => beginEntry(shelf, game, entry, isTrial));
}

export function runAgain(last: Run): Promise<void> {
  return startOne(() => beginAgain(last));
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
  if (!session.cutShort) return open(head, loaded.sources, session, best);

  await open({ ...head, id: newId() }, loaded.sources, session, best, [id]);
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

export function noteUpdate(current: Run, { frame, faults }: Update): void {
  tellFaults(current, faults);
  if (frame.steps.length === 0) return;
  recording = recording
    .then(() => record(current, frame))
    .catch((error: unknown) => stopSaving(current, error));
}
