// What belongs at a place in a JSON file.
import { argumentType } from '../../runtime/effects/rules.ts';
import { childSchema } from '../../runtime/packs/validate.ts';
import type { Action } from '../../schemas/generated/pack.ts';
import { isObject, own, valueAt, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import type { Schema } from '../../schemas/schema.ts';
import { useCatalog } from '../catalog/catalog.ts';
import { notingSite } from '../catalog/site.ts';
import { dataOf } from '../json/documents.ts';
import { ownerOf } from '../rules/owner.ts';
import { schemaOf } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';

export type Wanted =
  | { type: 'expression'; event: string | undefined; entry: JsonObject }
  | { type: 'reference'; kind: string }
  | { type: 'prose' | 'stateKey'; entry: JsonObject }
  | { type: 'icon' | 'sound' | 'script' };

export function schemaAt(root: Schema | undefined, path: JsonPath): Schema | undefined {
  return path.reduce((schema, step) => schema && childSchema(schema, step), root);
}

/** With `isKey`, the place is the key at the end of `at`. */
export function wantedAt(path: string, at: JsonPath, isKey: boolean): Wanted | undefined {
  const [workspace, catalog] = [useWorkspace(), useCatalog()];
  const { game } = workspace;
  if (!game) return undefined;
  const data = dataOf(workspace.bytesAt(path));
  const listed = catalog.entryAt(path);
  const isPatch = listed ? listed.path !== path : 'target' in data;
  if (isPatch && at[0] === 'target') return { type: 'reference', kind: String(data.kind) };

  const entry = listed && isPatch ? catalog.dataAfterPatches(listed) : data;
  const root = listed ? game.kinds[listed.kind]?.schema : schemaOf(game, path);
  const inner = isPatch ? at.slice(1) : at;
  if (isKey) {
    const parent = schemaAt(root, inner.slice(0, -1));
    const kind = parent?.['x-key-kind'];
    if (kind !== undefined) return { type: 'reference', kind };
    return parent?.['x-picker'] === 'facts' ? { type: 'expression', event: undefined, entry: {} } : undefined;
  }

  const { 'x-kind': kind, 'x-picker': picker } = schemaAt(root, inner) ?? {};
  if (kind !== undefined) return { type: 'reference', kind };
  if (picker === 'icon' || picker === 'sound' || picker === 'script') return { type: picker };
  if (picker === 'prose') return { type: picker, entry };
  if (inner[0] !== 'rules' || !listed) return undefined;

  const rulePath = at.slice(0, at.length - inner.length + 2);
  const expression: Wanted = { type: 'expression', event: String(valueAt(data, [...rulePath, 'on'])), entry };
  if (inner.length === 3 && inner[2] === 'if') return expression;
  const action = valueAt(data, at.slice(0, -1));
  if (inner.length !== 5 || !isObject(action)) return undefined;
  const declared = own(game.dialect.vocabulary.operations, String(action.op))?.args.find(
    ({ name }) => name === inner[4],
  );
  if (!declared || declared.choices) return undefined;
  if (declared.type === 'text') return { type: declared.name === 'key' ? 'stateKey' : 'prose', entry };
  const type = argumentType(action as Action, declared, [], ownerOf(game, listed.kind, entry, notingSite()));
  const isPlainReference = type.startsWith('ref:') && /^[\w:-]*$/.test(String(valueAt(data, at)));
  return isPlainReference ? { type: 'reference', kind: type.slice('ref:'.length) } : expression;
}
