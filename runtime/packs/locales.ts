import type { Locale, Translation } from '../../schemas/generated/pack.ts';
import { own, startsWith, valueAt, withValue } from '../../schemas/json.ts';
import type { Json, JsonObject, JsonPath } from '../../schemas/json.ts';
import type { Catalog } from './catalog.ts';
import { reporter, type CheckedFile } from './checked-file.ts';
import type { DraftEntry, Edit, Origin } from './entry.ts';
import type { Pack } from './pack.ts';
import { findEntry } from './patch.ts';
import { quote, suggestion } from './problems.ts';
import type { Report } from './validate.ts';

/** One translated text: where it goes in the entry, and where it is in the translation. */
interface Line {
  field: JsonPath;
  path: JsonPath;
  text: string;
}

/** `locales/pt_BR.json` is for `pt-br`. */
export function languageOf({ document }: CheckedFile): string {
  return document.file
    .toLowerCase()
    .replace(/^locales\/|\.json$/g, '')
    .replaceAll('_', '-');
}

/** Undefined unless a translation was the last to set the field. */
function translationAt({ edits }: DraftEntry, field: JsonPath): Edit['translates'] {
  return edits.findLast((edit) => startsWith(field, edit.field))?.translates;
}

function originalAt(entry: DraftEntry, field: JsonPath): Json | undefined {
  return (translationAt(entry, field) ?? { original: valueAt(entry.data, field) }).original;
}

/** `report` takes paths into the translation. */
function linesOf({ texts, ...fields }: Translation, target: DraftEntry, pack: Pack, report: Report): Line[] {
  const lines = Object.entries(fields).map(([key, text]): Line => ({ field: [key], path: [key], text }));
  if (!texts) return lines;
  pack.consulted.add(target.address);
  const shown = Map.groupBy(pack.format.shownTexts(target.data), (field) => `${originalAt(target, field)}`);
  for (const original of Object.keys(texts)) {
    const path = ['texts', original];
    for (const field of shown.get(original) ?? []) lines.push({ field, path, text: own(texts, original)! });
    if (shown.has(original)) continue;
    const message = `No rule of ${target.key} shows the text ${quote(original)}.`;
    report('unused-text', path, message + suggestion(original, shown.keys()), 'key');
  }
  return lines;
}

/** The entry with a text translated, unless it has one for a narrower language already. */
function translated(entry: DraftEntry, { field, text }: Line, language: string, origin: Origin): DraftEntry {
  if (translationAt(entry, field)?.language.startsWith(`${language}-`)) return entry;
  const translates = { language, original: originalAt(entry, field) };
  return {
    ...entry,
    data: withValue(entry.data, field, text) as JsonObject,
    edits: [...entry.edits, { ...origin, field, appended: false, translates }],
  };
}

/**
 * Checks every translation of a pack, and applies those for the player's language. One for `pt-BR` goes on
 * top of one for `pt`, and what neither has stays as it was written.
 */
export function applyLocales(pack: Pack, catalog: Catalog<unknown>): void {
  for (const file of pack.locales) {
    const { document, faulty } = file;
    const language = languageOf(file);
    const isWanted = `${pack.choices.language?.toLowerCase()}-`.startsWith(`${language}-`);
    const report = reporter(document, pack.findings);
    if (!/^[a-z]{2,3}(-[a-z0-9]{2,8})*$/.test(language))
      report(
        'bad-value',
        [],
        'A translation is named after its language, as in locales/de.json or locales/pt-BR.json.',
      );
    const kinds = faulty.length > 0 ? [] : Object.entries((document.value as unknown as Locale).entries);

    for (const [kind, translations] of kinds) {
      for (const [reference, translation] of Object.entries<Translation>(translations)) {
        const at = ['entries', kind, reference];
        const below =
          (...above: JsonPath): Report =>
          (code, path, message, part) =>
            report(code, [...at, ...above, ...path], message, part);
        let entry = findEntry({ kind, target: reference }, pack, catalog, (code, [part], message) =>
          report(code, part === 'kind' ? at.slice(0, 2) : at, message, 'key'),
        );
        if (!entry) continue;
        for (const line of linesOf(translation, entry, pack, below())) {
          pack.format.checkText(line.text, line.field, entry.data, below(...line.path));
          if (!isWanted) continue;
          entry = translated(entry, line, language, { pack, document, path: [...at, ...line.path] });
          catalog.staged.set(entry.address, entry);
        }
      }
    }
  }
}
