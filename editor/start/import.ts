import type { FileWithPath } from 'file-selector';
import { mediaTypeOf } from '../../runtime/packs/assets.ts';
import { MANIFEST, isLitter, pathKey, type PackSource } from '../../runtime/packs/source.ts';
import { readZip } from '../../runtime/packs/zip.ts';
import { pathOf, readFolder } from '../../runtime/stage/picked-folder.ts';
import { goTo } from '../../runtime/stage/route.ts';
import { notify, notifyFailure } from '../../runtime/stage/ui/notices.ts';
import { addAssets } from '../assets/add.ts';
import { openReplay, readReplayFile } from '../replay/open.ts';
import { createDraft } from '../storage/drafts.ts';
import { pickFiles } from '../ui/pick-files.ts';
import { useWorkspace } from '../workspace/workspace.ts';

/** Each pack becomes a new draft, so an import replaces nothing. */
async function importPack({ name, files, refusal }: PackSource): Promise<void> {
  if (refusal) notify({ text: `${name} could not be imported.`, detail: refusal.message, failure: true });
  else goTo('draft', await createDraft(name, files));
}

async function importFile(file: File): Promise<void> {
  if (mediaTypeOf(file.name)) for (const path of await addAssets([file])) useWorkspace().show(path);
  else if (/\.json$/i.test(file.name)) location.hash = await openReplay(await readReplayFile(file));
  else await importPack(await readZip(file));
}

const failed = (name: string) => (error: unknown) => notifyFailure(`${name} could not be opened.`, error);
const topOf = (file: FileWithPath): string => pathOf(file).replace(/\/.*/, '');

/** Takes whatever was dropped or picked: packs as zips or folders, replays, images and sounds. */
export async function importFiles(files: readonly FileWithPath[]): Promise<void> {
  const manifests = files.filter((file) => pathKey(pathOf(file)).endsWith(`/${MANIFEST}`));
  const folders = new Set(manifests.map(topOf));
  for (const name of folders) {
    const inside = files.filter((file) => topOf(file) === name);
    await readFolder(name, inside).then(importPack).catch(failed(name));
  }
  const loose = files.filter((file) => !folders.has(topOf(file)) && !isLitter(pathOf(file)));
  for (const file of loose) await importFile(file).catch(failed(file.name));
}

/** The palette's way to open a replay. */
export async function pickReplay(): Promise<void> {
  for (const file of await pickFiles('.json')) await importFile(file).catch(failed(file.name));
}
