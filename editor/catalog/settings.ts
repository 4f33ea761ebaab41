import { findManifest } from '../../runtime/packs/manifest.ts';
import { notify } from '../../runtime/stage/ui/notices.ts';
import { isObject } from '../../schemas/json.ts';
import { wordsOf } from '../forms/fields.ts';
import { dataOf, editedBytes, isEditable } from '../json/documents.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { freeName } from './actions.ts';
import { useCatalog, type Listed } from './catalog.ts';

/** The params of an entry that a setting can stand for. */
export function settableParams(entry: Listed): string[] {
  const { params } = useCatalog().dataAfterPatches(entry);
  return Object.entries(isObject(params) ? params : {}).flatMap(([key, value]) =>
    typeof value === 'object' ? [] : [key],
  );
}

/** Declares in the manifest that players may change one param, and shows it there. */
export function addSetting(entry: Listed, param: string): void {
  const [workspace, catalog] = [useWorkspace(), useCatalog()];
  const file = findManifest(workspace.files);
  if (!file || !isEditable(file.bytes)) return notify({ text: 'Mend pack.json first: settings go there.' });
  const manifest = dataOf(file.bytes);
  const settings = isObject(manifest.settings) ? manifest.settings : {};
  const key = freeName(`${entry.id}-${param}`, (name) => !Object.hasOwn(settings, name));
  const setting = {
    name: `${String(entry.data.name)}: ${wordsOf(param)}`,
    kind: entry.kind,
    target: catalog.resolve(entry.kind, entry.id) === entry ? entry.id : entry.key,
    field: `params.${param}`,
  };
  const bytes = editedBytes(file.bytes, { ...manifest, settings: { ...settings, [key]: setting } });
  workspace.change(new Map([[file.path, bytes]]));
  workspace.show(file.path);
}
