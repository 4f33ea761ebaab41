// The texts of an entry that a player reads, which are all that a translation may change.
import { isObject, own, type JsonObject, type JsonPath } from '../../schemas/json.ts';
import { looseSite } from '../packs/game-format.ts';
import type { Report } from '../packs/validate.ts';
import type { Dialect } from './dialect.ts';
import { fillParams } from './rules.ts';

export function shownTexts({ rules }: JsonObject, dialect: Dialect): JsonPath[] {
  // A patch may have left anything here, which is reported when the entry is linked.
  return (Array.isArray(rules) ? rules : []).flatMap((rule, place) =>
    (isObject(rule) && Array.isArray(rule.do) ? rule.do : []).flatMap((action, step) =>
      isObject(action) ? shownBy(action, dialect).map((path) => ['rules', place, 'do', step, ...path]) : [],
    ),
  );
}

function shownBy(action: JsonObject, { operations }: Dialect): JsonPath[] {
  // The text that setState takes is a key.
  const declared = action.op === 'setState' ? [] : (operations.get(`${action.op}`)?.args ?? []);
  return declared.flatMap(({ name, type, choices }): JsonPath[] => {
    const value = own(action, name);
    if (type === 'text[]' && Array.isArray(value)) return value.map((_, at) => [name, at]);
    return type === 'text' && !choices && typeof value === 'string' ? [[name]] : [];
  });
}

/** A name has no `{names}`, and only a description can show the state. */
export function checkText(
  text: string,
  [field]: JsonPath,
  { params, state }: JsonObject,
  report: Report,
): void {
  if (field === 'name') return;
  const owner = { site: looseSite(report, () => undefined), params: isObject(params) ? params : {} };
  fillParams(text, [], owner, field === 'description' && isObject(state) ? state : {});
}
