import { looseSite, type Site } from '../../runtime/packs/game-format.ts';
import type { Part } from '../../runtime/packs/document.ts';
import { quote } from '../../runtime/packs/problems.ts';
import type { JsonPath } from '../../schemas/json.ts';
import { useCatalog, type Listed } from './catalog.ts';

export interface NotingSite extends Site {
  references: { entry: Listed; path: JsonPath; part?: Part }[];
  complaints: { path: JsonPath; message: string }[];
}

/** Lets the loader's own linker and compilers run on the page, and notes what they look up and report. */
export function notingSite(pack?: string): NotingSite {
  const catalog = useCatalog();
  const noted: Pick<NotingSite, 'references' | 'complaints'> = { references: [], complaints: [] };
  const report: Site['report'] = (_code, path, message) => void noted.complaints.push({ path, message });
  const site = looseSite(report, (kind, reference, path, part) => {
    const entry = catalog.resolve(kind, reference, pack);
    if (entry) noted.references.push({ entry, path, part });
    else report('unknown-reference', path, `There is no ${quote(reference)} in ${kind}.`);
    return entry?.key;
  });
  return { ...site, ...noted };
}
