import type { Game } from '../../runtime/games/game.ts';
import { idFromName } from '../../runtime/play/starter.ts';
import type { EntryData } from '../../schemas/generated/pack.ts';
import type { Listed } from '../catalog/catalog.ts';
import { jsonText } from '../json/text.ts';

export const TEST = 'tests';
export const LOCALE = 'locales';

/** A translation that starts with the entries' present texts, to be written over. */
export function newLocaleFile(language: string, listed: readonly Listed[]): [string, string] {
  const entries: Record<string, object> = {};
  for (const { kind, id, data } of listed)
    entries[kind] = { ...entries[kind], [id]: { name: data.name, description: data.description } };
  return [`${LOCALE}/${language}.json`, jsonText({ entries })];
}

/** The files of a new entry or test, from one of the examples in its schema. The one to open comes first. */
export function newEntryFiles(
  game: Game,
  kind: string,
  name: string,
  scripted: boolean,
  template = 0,
): [string, string][] {
  const id = idFromName(name) ?? 'unnamed';
  const path = `${kind}/${id}.json`;
  const example = (game.kinds[kind] ?? game.tests).schema.examples?.[template];
  if (kind === TEST) return [[path, jsonText({ name, ...example })]];
  if (!scripted) return [[path, jsonText({ id, name, ...example })]];

  // The example's words and figures belong to its rules, which the script replaces.
  const { rules, description: _description, params: _params, ...fields } = example as Partial<EntryData>;
  const script = `scripts/${id}.js`;
  const event = rules?.[0]?.on ?? Object.keys(game.dialect.vocabulary.events)[0];
  const source = `/** @type {Script} */
export default {
  ${event}(facts, fx) {
    // Read the game from "facts." and change it with "fx."
  },
};
`;
  return [
    [script, source],
    [path, jsonText({ id, name, description: '', ...fields, params: {}, script })],
  ];
}
