// A setting is a field of an entry that the pack lets the player change.
import type { Setting } from '../../schemas/generated/pack.ts';
import { own, readPath, valueAt, withValue, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import type { Schema } from '../../schemas/schema.ts';
import type { Catalog } from './catalog.ts';
import { reporter } from './checked-file.ts';
import { originOf } from './entry.ts';
import type { Pack } from './pack.ts';
import { checkSettings, findEntry } from './patch.ts';
import { quote } from './problems.ts';
import { childSchema } from './validate.ts';

export type SettingValue = number | string | boolean;

export interface SettingReport extends Setting {
  key: string;
  /** Of its entry. */
  address: string;
  isWhole: boolean;
  default: SettingValue;
  value: SettingValue;
}

export function allows(
  { min = -Infinity, max = Infinity, choices, isWhole, default: usual }: Omit<SettingReport, 'value'>,
  value: SettingValue,
): boolean {
  if (typeof value !== typeof usual || choices?.includes(value) === false) return false;
  return (
    typeof value !== 'number' ||
    (value >= min && value <= max && (isWhole ? Number.isInteger : Number.isFinite)(value))
  );
}

/** The setting, with the limits that its field has anyway. */
function within(setting: Setting, field: JsonPath, root: Schema): Setting & { isWhole: boolean } {
  const schema = field.reduce<Schema | undefined>((above, step) => above && childSchema(above, step), root);
  const min = Math.max(setting.min ?? -Infinity, schema?.minimum ?? -Infinity);
  const max = Math.min(setting.max ?? Infinity, schema?.maximum ?? Infinity);
  const limits = Object.entries({ min, max }).filter(([, limit]) => Number.isFinite(limit));
  return { ...setting, ...Object.fromEntries(limits), isWhole: schema?.type === 'integer' };
}

/** A choice that a later version of the pack no longer allows gives way to the default. */
export function applySettings(pack: Pack, catalog: Catalog<unknown>): void {
  const document = pack.manifestDocument;
  const report = reporter(document, pack.findings);
  for (const [key, setting] of Object.entries(pack.manifest.settings ?? {})) {
    const path = ['settings', key];
    const target = findEntry(setting, pack, catalog, (code, at, message) =>
      report(code, [...path, ...at], message),
    );
    if (!target) continue;
    pack.consulted.add(target.address);
    const field = readPath(setting.field);
    const usual = field[0] === 'id' ? undefined : valueAt(target.data, field);
    if (usual === undefined || typeof usual === 'object') {
      report(
        'bad-value',
        [...path, 'field'],
        `${target.key} has no number, text or switch at ${quote(setting.field)}.`,
      );
      continue;
    }
    checkSettings(catalog.settings.get(target.address), field, (message) =>
      report('patch-clash', path, message, 'key'),
    );
    const type = pack.format.kinds[target.kind]!;
    const declared = { ...within(setting, field, type.schema), key, address: target.address, default: usual };
    const author = originOf(target, field).pack;
    if (!allows(declared, usual) && (author === pack || author === target.pack))
      report(
        'bad-value',
        path,
        `The setting does not allow its own default, which is ${JSON.stringify(usual)}.`,
      );
    const chosen = own(pack.choices.settings, key);
    const data = withValue(target.data, field, chosen) as JsonObject;
    const value = chosen !== undefined && allows(declared, chosen) && type.validate(data) ? chosen : usual;
    pack.settings.push({ ...declared, value });
    if (value === usual) continue;
    const edits = [...target.edits, { pack, document, field, path, appended: false }];
    catalog.staged.set(target.address, { ...target, data, edits });
  }
}
