import type { Site } from '../../runtime/packs/game-format.ts';
import type { Part } from '../../runtime/packs/document.ts';
import { placeAt, quote } from '../../runtime/packs/problems.ts';
import type { JsonPath } from '../../schemas/json.ts';
import { useCatalog, type Listed } from './catalog.ts';

export interface NotingSite extends Site {
  references: { entry: Listed; path: JsonPath; part?: Part }[];
  complaints: { path: JsonPath; message: string }[];
}

/** Lets the loader's own linker and compilers run on the page, and notes what they look up and report. */
export function notingSite(pack?: string): NotingSite {
  const catalog = useCatalog();
  const site: NotingSite = {
    file: '',
    references: [],
    complaints: [],
    report: (_code, path, message) => void site.complaints.push({ path, message }),
    reportFile() {},
    isSound: () => true,
    resolve(kind, reference, path, part) {
      const entry = catalog.resolve(kind, reference, pack);
      if (entry) site.references.push({ entry, path, part });
      else site.report('unknown-reference', path, `There is no ${quote(reference)} in ${kind}.`);
      return entry?.key;
    },
    read: (kind, key) => catalog.resolve(kind, key)?.data,
    locate: () => ({ ...placeAt(''), pack: pack ?? '' }),
    filesOf: () => ({ pack: pack ?? '', dependencies: [], find: () => undefined, paths: () => [] }),
  };
  return site;
}
