// Whatever the player drops or picks: zips, folders, replays, profiles and backups.
import type { FileWithPath } from 'file-selector';
import type { PackSource } from '../packs/source.ts';
import { readZip } from '../packs/zip.ts';
import { readBundle } from '../play/bundle.ts';
import { pathOf, readFolder } from '../stage/picked-folder.ts';
import { goTo } from '../stage/route.ts';
import { notify, notifyFailure } from '../stage/ui/notices.ts';
import { importBundle } from './backup.ts';
import { install } from './mods/install.ts';
import { openShelf } from './mods/shelf.ts';

async function importFile(file: File): Promise<void> {
  const bundle = await readBundle(file);
  const [first] = await importBundle(bundle);
  await openShelf();
  notify({ text: `${file.name} is imported.` });
  if (bundle.mods) goTo('history');
  else if (first) goTo('watch', first);
  else goTo('mods');
}

export async function takeFiles(files: readonly FileWithPath[]): Promise<void> {
  const folders = new Map<string, FileWithPath[]>();
  const sources: PackSource[] = [];
  for (const file of files) {
    const [top = '', below] = pathOf(file).split('/');
    if (folders.has(top)) folders.get(top)?.push(file);
    else if (below !== undefined) folders.set(top, [file]);
    else if (!/\.json$/i.test(top)) sources.push(await readZip(file));
    else if (/^pack\.json$/i.test(top))
      notify({ text: 'Choose the whole folder that holds pack.json, or its zip.' });
    else
      await importFile(file).catch((error: unknown) =>
        notifyFailure(`${file.name} was not imported.`, error),
      );
  }
  for (const [name, inside] of folders) sources.push(await readFolder(name, inside));
  if (sources.length === 0) return;
  goTo('mods');
  await install(sources);
}
