// What can be written in an expression, for the rule builder and for Monaco alike.
import { HELPERS } from '../../runtime/effects/expression/helpers.ts';
import { fill } from '../../runtime/effects/trace.ts';
import { typeOfJson } from '../../runtime/effects/value-types.ts';
import { chanceMisfit, factsOn, needsActor } from '../../runtime/effects/vocabulary.ts';
import { isAssetPath } from '../../runtime/packs/assets.ts';
import type { Vocabulary } from '../../schemas/generated/pack.ts';
import { isObject, own, valueAt, type Json, type JsonObject } from '../../schemas/json.ts';
import { assetPath } from '../assets/assets.ts';
import { useCatalog, type Listed } from '../catalog/catalog.ts';
import type { Choice } from '../ui/choices.ts';

export interface Suggestion {
  text: string;
  /** Undefined for a helper. */
  type?: string;
  description: string;
}

/** `event` is undefined in a test. */
export function namesOn(vocabulary: Vocabulary, event: string | undefined, entry: JsonObject): Suggestion[] {
  const ownValues = (['params', 'state'] as const).flatMap((group) =>
    Object.entries(isObject(entry[group]) ? entry[group] : {}).map(([key, value]) => ({
      text: `${group}.${key}`,
      type: typeOfJson(value),
      description: `${group === 'params' ? 'Is' : 'Starts as'} ${JSON.stringify(value)}.`,
    })),
  );
  const paths =
    event === undefined
      ? Object.keys(vocabulary.facts).filter((path) => !needsActor(path))
      : factsOn(vocabulary, event);
  return [...ownValues, ...paths.map((text) => ({ text, ...vocabulary.facts[text]! }))];
}

export function helpersOn(
  vocabulary: Vocabulary,
  event: string | undefined,
): (Suggestion & { takes: readonly string[] })[] {
  return Object.entries(HELPERS)
    .filter(([, { drawsChance }]) => !drawsChance || !chanceMisfit(vocabulary, event))
    .map(([text, { description, takes }]) => ({ text, description, takes }));
}

export function itemFields({ item }: Vocabulary): Suggestion[] {
  return Object.entries(item).map(([text, field]) => ({ text, ...field }));
}

/** The entries of a kind, each by its shortest reference. */
export function entryChoices(kind: string): Choice[] {
  const catalog = useCatalog();
  const entries = catalog.entries(kind);
  const references = catalog.referencesTo(entries);
  return entries.map((entry, index) => choiceOf(entry, references[index]));
}

/** The icon that the file at `from` names. An image is looked for in that file's pack. */
export function iconIn(from: string, icon: string | undefined): string | undefined {
  return icon !== undefined && isAssetPath(icon) ? assetPath(from, icon) : icon;
}

export function choiceOf({ id, data, path }: Pick<Listed, 'id' | 'data' | 'path'>, value = id): Choice {
  const text = (key: string): string | undefined => (typeof data[key] === 'string' ? data[key] : undefined);
  const valueOf = (name: string): Json | undefined =>
    valueAt(data, ['params', name]) ?? valueAt(data, ['state', name]);
  const hint = fill(text('description') ?? '', valueOf) || undefined;
  return { value, label: text('name') ?? id, hint, icon: iconIn(path, text('icon')), color: text('color') };
}

/** The names that the last fact or field in some text can be compared with, such as the categories. */
export function namesToCompare(vocabulary: Vocabulary, text: string): Choice[] {
  const types = (text.match(/[\w.]+/g) ?? []).map(
    (word) =>
      (own(vocabulary.facts, word) ?? own(vocabulary.item, word.slice(word.lastIndexOf('.') + 1)))?.type,
  );
  const [, family, kind = ''] =
    /^(ref|name):([\w-]+)/.exec(types.findLast((type) => type?.includes(':')) ?? '') ?? [];
  if (family !== 'name') return family ? entryChoices(kind) : [];
  return (kind === 'kinds' ? useCatalog().kinds : Object.keys(vocabulary.operations)).map((value) => ({
    value,
  }));
}
