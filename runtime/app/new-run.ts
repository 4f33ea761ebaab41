import { ref } from 'vue';
import type { JsonObject } from '../../schemas/json.ts';
import { refOf } from '../play/archive.ts';
import { replayOf } from '../play/bundle.ts';
import type { Loaded } from '../play/client.ts';
import type { EntryCard } from '../play/report.ts';
import { Session } from '../play/session.ts';
import { stageOf } from '../stage/index.ts';
import { goTo } from '../stage/route.ts';
import { newSeed } from '../stage/seed.ts';
import { choices, makeWish } from './career/career.ts';
import { engine, shippedAlone } from './engine.ts';
import { language, shelf, type Shelf } from './mods/shelf.ts';
import { openRun, type Run } from './run.ts';
import { newId, readProgress, type RunHead } from './saves.ts';

/** What the player has typed as the seed of the next game. */
export const typedSeed = ref('');

type Plan = Pick<RunHead, 'game' | 'start' | 'name' | 'setup' | 'began'>;

/** `began` counts only if the game has no mods. */
async function begin({ began, ...plan }: Plan, loaded: Loaded, formerKeys: string[] = []): Promise<void> {
  const isOwn = (at: number): boolean =>
    !!loaded.packs[at]?.loaded && loaded.packs[at].manifest?.game === plan.game;
  const mods = loaded.sources.filter((source, at) => isOwn(at) && !source.standsIn);
  const { SHIPPED } = await import('../play/shipped.ts');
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
  await openRun(head, sources, session, best, unfinished);
  goTo('play', head.id);
}

const chosenSeed = (): string => typedSeed.value.trim().toUpperCase() || newSeed();

let starting: Promise<unknown> | undefined;

/** A double click must not start two games, nor spend two attempts. */
async function startOne(start: () => Promise<unknown>): Promise<void> {
  await (starting ??= start().finally(() => (starting = undefined)));
}

/** For a game with a lounge, whose career says whether and how it starts. False if it does not. */
async function beginInCareer(shelf: Shelf, game: string, key: string, again = false): Promise<boolean> {
  const seed = again ? newSeed() : chosenSeed();
  const isFair = await engine.ask(await shippedAlone(), (service) => service.isFair(game, key));
  const loaded = isFair ? await shippedAlone() : shelf.loaded;
  const wish = {
    start: key,
    again,
    choices: JSON.parse(JSON.stringify(choices.value[game] ?? {})) as JsonObject,
  };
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
    if (!(await beginInCareer(shelf.value, game, start, true))) goTo('lounge', game);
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
