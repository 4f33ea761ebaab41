import { quote } from '../../runtime/packs/problems.ts';
import { pathKey } from '../../runtime/packs/source.ts';
import { valueAt } from '../../schemas/json.ts';
import { useCatalog } from '../catalog/catalog.ts';
import { dataOf, editedBytes, isEditable } from '../json/documents.ts';
import { spliced } from '../json/edit-text.ts';
import { textBytes } from '../json/text.ts';
import { roleOf, schemaOf, splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { reimported } from './imports.ts';
import { mentionsIn, mentionsOf, textAt, type Mention, type Named } from './mentions.ts';

/** Why this cannot be renamed, or not to `name`, if so. */
export function refuseRename(named: Named, name?: string): string | undefined {
  const [workspace, catalog] = [useWorkspace(), useCatalog()];
  if (splitPath(named.home).pack) return 'This belongs to another pack.';
  if (name === undefined || name === named.name) return undefined;
  if (named.type === 'file') return workspace.refusePath(name);
  const entry = catalog.entryAt(named.home);
  if (named.type !== 'entry') {
    const homes = new Set([named.home, ...mentionsOf(named).map(({ home }) => home)]);
    if (homes.values().some((home) => splitPath(home).pack))
      return 'An entry of another pack shares its script.';
    if (homes.values().some((home) => valueAt(catalog.entryAt(home)?.data, [named.type, name]) !== undefined))
      return `There is already a ${quote(name)}.`;
    return /^[A-Za-z_]\w*$/.test(name)
      ? undefined
      : 'A name has letters, digits and underscores, and starts with a letter.';
  }
  const { pattern, patternErrorMessage } =
    workspace.game?.kinds[entry?.kind ?? '']?.schema.properties?.id ?? {};
  if (!new RegExp(String(pattern)).test(name)) return patternErrorMessage;
  // The pack's bare references to another pack's entry of that id would change their meaning too.
  const twin = catalog.resolve(entry?.kind ?? 'any', name);
  return twin && `${twin.key} has that id.`;
}

function rewritten(mentions: readonly Mention[], name: string): Map<string, Uint8Array | undefined> {
  const paths = new Set(mentions.map(({ path }) => path));
  return new Map(
    [...paths].map((path) => {
      const splices = mentions
        .filter((mention) => mention.path === path)
        .map(({ start, end }) => [start, end, name] as const);
      return [path, textBytes(spliced(textAt(path), splices))];
    }),
  );
}

/** Saves and other packs still know an entry by its old id, and follow it from there. */
function withFormerId(bytes: Uint8Array, { home, name: old }: Named, name: string): Uint8Array {
  if (!isEditable(bytes)) return bytes;
  const data = dataOf(bytes);
  const earlier = Array.isArray(data.formerIds) ? data.formerIds : [];
  const formerIds = [...earlier.filter((id) => id !== old && id !== name), old];
  const { maxItems } = schemaOf(useWorkspace().game, home)?.properties?.formerIds ?? {};
  return editedBytes(bytes, { ...data, formerIds: formerIds.slice(-Number(maxItems ?? Infinity)) });
}

/** Changes a name in every file of the pack. An entry's file follows its id, if it was named after it. */
export function rename(named: Named, name: string): void {
  const workspace = useWorkspace();
  if (name === named.name) return;
  if (named.type === 'file') return moveFile(named.home, name);
  const changes = rewritten(mentionsOf(named), name);
  const renamed = named.type === 'entry' && changes.get(named.home);
  if (renamed) changes.set(named.home, withFormerId(renamed, named, name));
  const to = named.home.replace(`/${named.name}.json`, `/${name}.json`);
  const moves = named.type === 'entry' && !workspace.refusePath(to);
  const label = `${named.name} is now ${name}, in ${changes.size === 1 ? 'one file' : `${changes.size} files`}.`;
  workspace.commit(label, changes, { move: moves ? [named.home, to] : [], tells: changes.size > 1 || moves });
}

/** Entries follow a script, image or sound to its new place, and so do imports. */
export function moveFile(from: string, to: string): void {
  const workspace = useWorkspace();
  const word = pathKey(from.slice(from.lastIndexOf('/') + 1));
  const users = workspace.paths.filter((path) => roleOf(path) && pathKey(textAt(path)).includes(word));
  const mentions = users.flatMap(mentionsIn).filter(({ type, home }) => type === 'file' && home === from);
  workspace.commit(`${from} is now ${to}.`, new Map([...rewritten(mentions, to), ...reimported(from, to)]), {
    move: [from, to],
    tells: false,
  });
}
