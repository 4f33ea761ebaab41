// Scripts are not compiled here, so these are the plain ways to import one.
import { useCatalog } from '../catalog/catalog.ts';
import { spliced, type Splice } from '../json/edit-text.ts';
import { textBytes } from '../json/text.ts';
import { splitPath } from '../workspace/paths.ts';
import { textAt } from './mentions.ts';

const SPECIFIER = /(?<=\b(?:from|import)\s*['"])\.{1,2}\/[^'"]+/g;
const ENDING = /\.[jt]s$/;

interface Import {
  specifier: string;
  start: number;
  /** The path of the script that it names. */
  target: string;
}

export function importsOf(script: string): Import[] {
  const catalog = useCatalog();
  return [...textAt(script).matchAll(SPECIFIER)].flatMap(({ 0: specifier, index: start }) => {
    const { pathname } = new URL(specifier, `file:///${splitPath(script).file}`);
    const stem = decodeURI(pathname).replace(ENDING, '');
    const target = catalog.scriptPath(script, `${stem}.js`) ?? catalog.scriptPath(script, `${stem}.ts`);
    return target === undefined ? [] : { specifier, start, target };
  });
}

function specifierFor(script: string, target: string): string {
  const [from, to] = [script.split('/').slice(0, -1), target.split('/')];
  const shared = to.findIndex((step, at) => step !== from[at]);
  return ('../'.repeat(from.length - shared) || './') + to.slice(shared).join('/');
}

/** The scripts whose imports change when one of them moves, each by its present path. */
export function reimported(from: string, to: string): [path: string, bytes: Uint8Array][] {
  const { scripts } = useCatalog();
  const moved = (path: string): string => (path === from ? to : path);
  return (scripts.includes(from) ? scripts : []).flatMap((script) => {
    const splices = importsOf(script)
      .filter(({ target }) => script === from || target === from)
      .map(({ specifier, start, target }): Splice => [
        start,
        start + specifier.length,
        specifierFor(moved(script), moved(target)),
      ]);
    return splices.length > 0 ? [[script, textBytes(spliced(textAt(script), splices))]] : [];
  });
}
