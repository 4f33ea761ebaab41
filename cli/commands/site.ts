import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { counted } from '../../runtime/effects/numbers.ts';
import { GAMES } from '../../runtime/games/index.ts';
import { refOf, zipOfPack } from '../../runtime/play/archive.ts';
import { SHIPPED } from '../../runtime/play/shipped.ts';
import { allLoaded, checkPacks } from '../check.ts';
import { UsageError, allProblems, plain, printJson, printProblems, type JsonOption } from '../output.ts';

/** The build puts the player beside the command's own folder. The icons are the ones that `dev` serves. */
const [PLAYER, ICONS] = ['../site/', '../web/icons/'];
/** It lists the packs, and marks the folder as one that may be written again. */
const INDEX = 'site.json';

/** A quoted word where an icon is set, or falls back. The list of all icons has no such place. */
const ICON_NAME = /(?<=[:=?]\s*["'`])[a-z0-9-]+(?=["'`])/g;

const built = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return paths
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));
}

export async function site(
  paths: string[],
  { output, json }: JsonOption & { output: string },
): Promise<void> {
  if (existsSync(output) && readdirSync(output).length > 0 && !existsSync(join(output, INDEX)))
    throw new UsageError(`${output} holds other files. Choose an empty folder, or an earlier site.`);

  const loaded = await checkPacks(paths);
  const problems = allProblems(loaded);
  if (!json) printProblems(loaded);
  if (!allLoaded(loaded))
    return json ? printJson({ problems }) : console.log('A pack has errors, so no site was written.');
  const packs = loaded.sources.map(refOf);
  const shipped = packs.find(({ id }) => GAMES.some((game) => game.id === id));
  if (shipped) throw new UsageError(`Every site has ${shipped.id} already. Name only mods.`);

  for (const folder of ['assets', 'packs']) rmSync(join(output, folder), { recursive: true, force: true });
  cpSync(built(PLAYER), output, { recursive: true });
  cpSync(built(ICONS), join(output, 'icons'), { recursive: true });
  mkdirSync(join(output, 'packs'));
  for (const source of loaded.sources)
    writeFileSync(join(output, 'packs', `${refOf(source).hash}.zip`), zipOfPack(source.files));
  writeFileSync(join(output, INDEX), JSON.stringify({ packs }));

  // Of the icons, only those that some file names are fetched ahead.
  const pages = filesIn(built(PLAYER)).filter((path) => path !== 'offline.js');
  const scripts = pages
    .filter((path) => path.endsWith('.js'))
    .map((path) => readFileSync(join(output, path)));
  const entries = [...SHIPPED, ...loaded.sources].flatMap(({ files }) => [...files.values()]);
  const named = new Set(
    [...scripts, ...entries].flatMap((bytes) => Buffer.from(bytes).toString().match(ICON_NAME) ?? []),
  );
  const icons = readdirSync(built(ICONS))
    .filter((path) => named.has(path.slice(0, -'.svg'.length)))
    .map((path) => `icons/${path}`);
  const files = ['./', INDEX, ...pages, ...icons, ...packs.map(({ hash }) => `packs/${hash}.zip`)];
  const version = createHash('sha256').update(files.join()).digest('hex');
  const worker = readFileSync(join(built(PLAYER), 'offline.js'), 'utf8');
  writeFileSync(join(output, 'offline.js'), `const SITE = ${JSON.stringify({ version, files })};\n${worker}`);

  if (json) printJson({ folder: output, packs, problems });
  else
    console.log(
      plain(`Wrote ${output}, with ${counted(packs.length, 'mod')}. Any static host can serve it.`),
    );
}
