import type { Locale, Translation } from '../../schemas/generated/pack.ts';
import { isObject, own, withValue, type Json, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import type { Catalog } from './catalog.ts';
import { reporter, type CheckedFile } from './checked-file.ts';
import type { Pack } from './pack.ts';
import { findEntry } from './patch.ts';
import { quote, suggestion } from './problems.ts';

/** `locales/pt_BR.json` is for `pt-br`. */
export function languageOf({ document }: CheckedFile): string {
  return document.file
    .toLowerCase()
    .replace(/^locales\/|\.json$/g, '')
    .replaceAll('_', '-');
}

/** Each text of an entry's rules, with its place. */
function ruleTexts(value: Json | undefined, path: JsonPath): [text: string, path: JsonPath][] {
  if (typeof value === 'string')
    return ['on', 'if', 'op'].includes(String(path.at(-1))) ? [] : [[value, path]];
  const children = Array.isArray(value) ? [...value.entries()] : Object.entries(isObject(value) ? value : {});
  return children.flatMap(([step, child]) => ruleTexts(child, [...path, step]));
}

/**
 * Checks every translation of a pack, and applies those for the player's language. One for `pt-BR` goes on
 * top of one for `pt`, and what neither has stays as it was written.
 */
export function applyLocales(pack: Pack, catalog: Catalog<unknown>): void {
  const wanted = `${pack.choices.language?.toLowerCase()}-`;
  const changes: (() => void)[] = [];
  for (const file of pack.locales.toSorted((a, b) => languageOf(a).length - languageOf(b).length)) {
    const { document, faulty } = file;
    const report = reporter(document, pack.findings);
    if (!/^[a-z]{2,3}(-[a-z0-9]{2,8})*$/.test(languageOf(file)))
      report(
        'bad-value',
        [],
        'A translation is named after its language, as in locales/de.json or locales/pt-BR.json.',
      );
    const kinds = faulty.length > 0 ? [] : Object.entries((document.value as unknown as Locale).entries);

    for (const [kind, translations] of kinds) {
      for (const [reference, translation] of Object.entries<Translation>(translations)) {
        const at = ['entries', kind, reference];
        const target = findEntry({ kind, target: reference }, pack, catalog, (code, [part], message) =>
          report(code, part === 'kind' ? at.slice(0, 2) : at, message, 'key'),
        );
        if (!target) continue;
        const { texts = {}, ...fields } = translation;
        if (translation.texts) pack.consulted.add(target.address);
        const written = translation.texts ? ruleTexts(target.data.rules, ['rules']) : [];
        for (const text of Object.keys(texts).filter((text) => !written.some(([other]) => other === text))) {
          const hint = suggestion(
            text,
            written.map(([other]) => other),
          );
          report(
            'unused-text',
            [...at, 'texts', text],
            `No rule of ${target.key} has the text ${quote(text)}.${hint}`,
            'key',
          );
        }
        if (!wanted.startsWith(`${languageOf(file)}-`)) continue;

        const set = (field: JsonPath, path: JsonPath, value: string | undefined): void => {
          const entry = catalog.get(target.address);
          if (!entry || value === undefined) return;
          const edits = [...entry.edits, { pack, document, field, path: [...at, ...path], appended: false }];
          catalog.staged.set(entry.address, {
            ...entry,
            data: withValue(entry.data, field, value) as JsonObject,
            edits,
          });
        };
        changes.push(() => {
          for (const [key, value] of Object.entries(fields)) set([key], [key], value);
          for (const [text, field] of written) set(field, ['texts', text], own(texts, text));
        });
      }
    }
  }
  // Only now, so that each file was checked against the texts as they were written.
  for (const change of changes) change();
}
