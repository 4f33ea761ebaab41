import type { Patch } from '../../schemas/generated/pack.ts';
import {
  isObject,
  own,
  pathText,
  startsWith,
  type Json,
  type JsonObject,
  type JsonPath,
} from '../../schemas/json.ts';
import type { Catalog, KnownSetting } from './catalog.ts';
import { reporter, type CheckedFile } from './checked-file.ts';
import type { DraftEntry, Edit } from './entry.ts';
import type { Pack } from './pack.ts';
import { didYouMean, quote, suggestion } from './problems.ts';
import type { Report } from './validate.ts';

/** Stages one patch. `buildsOn` says whether its pack depends on another, directly or not. */
export function applyPatch(
  { document, faulty }: CheckedFile,
  pack: Pack,
  catalog: Catalog<unknown>,
  buildsOn: (other: string) => boolean,
): void {
  if (faulty.length > 0) return;
  const patch = document.value as unknown as Patch;
  const report = reporter(document, pack.findings);
  if (!!patch.remove === !!(patch.merge ?? patch.append))
    return report('bad-patch', [], 'A patch needs merge, append or both, or else remove by itself.');
  const target = findEntry(patch, pack, catalog, report);
  if (!target) return;
  const { address } = target;

  if (patch.remove) {
    catalog.staged.set(address, null);
    checkRemoval(address, target, catalog, report);
    checkSettings(catalog.settings.get(address), [], (message) => report('patch-clash', ['target'], message));
    const rival = target.edits.findLast((edit) => !edit.translates && !buildsOn(edit.pack.manifest.id));
    if (rival)
      report(
        'patch-clash',
        ['target'],
        `${rival.pack.manifest.id} changes ${target.key}, which this removes.`,
      );
    return;
  }

  const edits: Edit[] = [];
  const record = (field: JsonPath, path: JsonPath, appended = false): void =>
    void edits.push({ pack, document, field, path, appended });
  const data = patched(target.data, patch, record, report);
  if (data.id !== target.data.id) return report('bad-patch', ['merge', 'id'], 'A patch cannot change an id.');

  checkNewParams(patch, target.data, data, report);

  for (const edit of edits.filter(({ appended }) => !appended)) {
    const warn = (message: string): void => report('patch-clash', edit.path, message, 'key');
    if (checkSettings(catalog.settings.get(address), edit.field, warn)) continue;
    const rival = target.edits.findLast(({ field }) => overlap(field, edit.field));
    if (!rival || buildsOn(rival.pack.manifest.id)) continue;
    const [loser, winner] = [rival.pack.manifest.id, pack.manifest.id];
    const message = `Both ${loser} and ${winner} set ${pathText(edit.field)} of ${target.key}. ${winner} loads later, and wins.`;
    reporter(document, pack.findings, loser)('patch-clash', edit.path, message, 'key');
  }
  catalog.staged.set(address, { ...target, data, edits: [...target.edits, ...edits] });
}

function overlap(one: JsonPath, other: JsonPath): boolean {
  return startsWith(one, other) || startsWith(other, one);
}

/** Warns, and is true, if a change to this field overrides one of an earlier pack's settings. */
export function checkSettings(
  settings: readonly KnownSetting[] = [],
  field: JsonPath,
  warn: (message: string) => void,
): boolean {
  const setting = settings.find((other) => overlap(other.field, field));
  if (setting) warn(`This overrides the setting ${quote(setting.name)} of ${setting.pack}.`);
  return setting !== undefined;
}

/** A misspelt param would be added beside the one that was meant, and change nothing. */
function checkNewParams({ merge }: Patch, before: JsonObject, after: JsonObject, report: Report): void {
  if (!isObject(merge?.params) || !isObject(before.params) || 'script' in merge) return;
  const uses = JSON.stringify([after.rules, after.description]).split(/[^\p{L}\p{N}_]+/u);
  for (const name of Object.keys(merge.params)) {
    const hint =
      !Object.hasOwn(before.params, name) &&
      !uses.includes(name) &&
      didYouMean(name, Object.keys(before.params));
    if (hint)
      report(
        'unused-param',
        ['merge', 'params', name],
        `Nothing uses the param ${quote(name)}.${hint}`,
        'key',
      );
  }
}

type Recorder = (field: JsonPath, path: JsonPath, appended?: boolean) => void;

/** A copy of an entry's data after a patch. `record` is told each field that is set, and where in the patch. */
export function patched(
  data: JsonObject,
  patch: Pick<Patch, 'merge' | 'append'>,
  record: Recorder,
  report: Report,
): JsonObject {
  const merged = patch.merge
    ? merge(data, patch.merge, [], (field) => record(field, ['merge', ...field]))
    : data;
  return patch.append ? append(merged, patch.append, [], record, report) : merged;
}

/** The entry that a patch, setting or translation is about. If there is none, that has been reported. */
export function findEntry(
  { kind, target }: Pick<Patch, 'kind' | 'target'>,
  pack: Pack,
  catalog: Catalog<unknown>,
  report: Report,
): DraftEntry | void {
  const kinds = Object.keys(pack.format.kinds);
  if (!kinds.includes(kind))
    return report('bad-patch', ['kind'], `The game has no kind ${quote(kind)}.${suggestion(kind, kinds)}`);

  const resolved = catalog.resolve(kind, target, pack);
  if ('address' in resolved) {
    const entry = catalog.get(resolved.address);
    return entry?.faulty.length === 0 ? entry : undefined;
  }
  const { code, message, excuse } = resolved;
  if (excuse === 'reported') return;
  if (!excuse) return report(code, ['target'], message);
  report(
    excuse === 'optional' ? 'patch-skipped' : 'patch-clash',
    ['target'],
    `${message} The patch is skipped.`,
  );
}

/** What other packs refer to must stay, unless this pack's patches take those references away too. */
function checkRemoval(address: string, target: DraftEntry, catalog: Catalog<unknown>, report: Report): void {
  for (const [other, { kind, pack, references }] of catalog.entries) {
    const follows = pack.format.kinds[kind]?.schema['x-follows-removal'] && !catalog.staged.has(other);
    if (follows && references.includes(address)) catalog.staged.set(other, null);
  }
  const left = [...catalog.entries].filter(([other]) => catalog.staged.get(other) !== null);
  const user = left.find(
    ([other, entry]) => !catalog.staged.has(other) && entry.references.includes(address),
  )?.[1];
  if (user)
    report('bad-patch', ['target'], `${target.key} cannot be removed while ${user.key} refers to it.`);

  const remaining = [...left.map(([, entry]) => entry), ...catalog.staged.values()];
  const isPeer = (entry: DraftEntry | null): boolean =>
    entry?.kind === target.kind && entry.pack.format === target.pack.format;
  if (target.pack.format.essentialKinds.includes(target.kind) && !remaining.some(isPeer)) {
    report('bad-patch', ['target'], `The game needs at least one entry in ${target.kind}.`);
  }
}

/** JSON Merge Patch (RFC 7396), on a copy, naming each field that it sets or deletes. */
function merge(
  target: Json | undefined,
  patch: JsonObject,
  path: JsonPath,
  touch: (field: JsonPath) => void,
): JsonObject {
  const result = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (!isObject(value)) touch([...path, key]);
    if (value === null) delete result[key];
    else result[key] = isObject(value) ? merge(own(result, key), value, [...path, key], touch) : value;
  }
  return result;
}

function append(
  target: JsonObject,
  additions: JsonObject,
  path: JsonPath,
  record: Recorder,
  report: Report,
): JsonObject {
  const result = { ...target };
  for (const [key, added] of Object.entries(additions)) {
    const field = [...path, key];
    const present = own(target, key) ?? (isObject(added) ? {} : []);
    if (isObject(added) && isObject(present)) result[key] = append(present, added, field, record, report);
    else if (Array.isArray(added) && Array.isArray(present)) {
      result[key] = [...present, ...added];
      added.forEach((_, index) =>
        record([...field, present.length + index], ['append', ...field, index], true),
      );
    } else {
      const cause = Array.isArray(present)
        ? 'takes the new items as a list in [ ]'
        : `adds to lists, and ${pathText(field)} is not one`;
      report('bad-patch', ['append', ...field], `append ${cause}.`);
    }
  }
  return result;
}
