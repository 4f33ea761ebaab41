import { manifestField } from '../../runtime/packs/manifest.ts';
import { Unreadable, readBundle, readRun, replayOf, sourcesOf, zipIn } from '../../runtime/play/bundle.ts';
import { linkTo } from '../../runtime/stage/route.ts';
import { notify } from '../../runtime/stage/ui/notices.ts';
import type { SavedRun } from '../../schemas/generated/pack.ts';
import { createDraft, listDrafts } from '../storage/drafts.ts';
import { FOLDER_HOME, folderHome, servedFolder } from '../storage/folder.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { loadRecording, opened, type Recording } from './recording.ts';

/** Throws an `Unreadable`. */
export async function readReplayFile(file: File): Promise<Recording> {
  const bundle = await readBundle(file);
  const { runs = [] } = bundle;
  if (runs.length === 0) throw new Unreadable('It holds no replay.');
  if (runs.length > 1) throw new Unreadable(`It holds ${runs.length} games. Export the one replay alone.`);
  const run = readRun(runs[0]);
  return { run, sources: await sourcesOf(run, (hash) => zipIn(bundle, hash)) };
}

/** The ids of a run's mods, the likeliest to be edited first: those that faulted, then the last loaded. */
function suspectsOf(run: SavedRun): string[] {
  const { setup, steps } = replayOf(run);
  const broken = [...(setup.broken ?? []), ...steps.flatMap((step) => ('broken' in step ? step.broken : []))];
  const blamed = broken.map((entry) => /([\w-]+):/.exec(entry)?.[1]);
  const ids = run.packs.map(({ id }) => id).toReversed();
  const mods = ids.filter((id) => id !== run.game);
  return mods.length > 0 ? [...mods.filter((id) => blamed.includes(id)), ...mods] : ids;
}

async function folderPack(): Promise<string | undefined> {
  const stored = (await servedFolder()) === undefined ? undefined : await folderHome().read();
  const files = new Map([...(stored ?? [])].map(([path, { bytes }]) => [path, bytes]));
  return manifestField({ files }, 'id');
}

/** The id of the home that has the modder's own version of one of these packs. */
async function homeOf(packs: readonly string[]): Promise<string | undefined> {
  const workspace = useWorkspace();
  if (workspace.home && packs.includes(workspace.field('id') ?? '')) return workspace.home.id;
  const homes = [{ id: FOLDER_HOME, pack: await folderPack() }, ...(await listDrafts())];
  return packs.flatMap((id) => homes.filter(({ pack }) => pack === id))[0]?.id;
}

async function draftOf({ run, sources }: Recording, pack: string | undefined): Promise<string> {
  const source = sources[run.packs.findIndex(({ id }) => id === pack)];
  if (!source) throw new Unreadable('It names no pack.');
  const id = await createDraft(source.name, source.files);
  notify({ text: `You have no draft of ${pack}, so the replay's own copy is now one.` });
  return id;
}

/** Resolves to the address of the pack whose preview now plays it. Throws an `Unreadable`. */
export async function openReplay(recording: Recording): Promise<string> {
  const { refusal } = await loadRecording(recording, []);
  if (refusal) throw new Unreadable(refusal);
  const suspects = suspectsOf(recording.run);
  const home = (await homeOf(suspects)) ?? (await draftOf(recording, suspects[0]));
  opened.value = { ...recording, home };
  return home === FOLDER_HOME ? linkTo('folder') : linkTo('draft', home);
}
