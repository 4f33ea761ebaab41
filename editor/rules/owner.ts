import type { Owner } from '../../runtime/effects/rules.ts';
import type { Game } from '../../runtime/games/game.ts';
import type { Site } from '../../runtime/packs/game-format.ts';
import type { Rule } from '../../schemas/generated/pack.ts';
import { isObject, type Json, type JsonObject } from '../../schemas/json.ts';

export function ownerOf(
  { dialect }: Pick<Game, 'dialect'>,
  kind: string,
  { params, state }: JsonObject,
  site: Site,
): Owner {
  return { dialect, site, kind, params: isObject(params) ? params : {}, state: isObject(state) ? state : {} };
}

/** True if it has the shape of a rule, whatever it says. */
export function isRule(value: Json | undefined): value is Rule & JsonObject {
  if (!isObject(value) || typeof value.on !== 'string' || !['string', 'undefined'].includes(typeof value.if))
    return false;
  return (
    Array.isArray(value.do) && value.do.every((action) => isObject(action) && typeof action.op === 'string')
  );
}

/** The rules of an entry, each with its place. */
export function rulesOf({ rules }: JsonObject): [number, Rule][] {
  return (Array.isArray(rules) ? rules : []).flatMap((rule, index): [number, Rule][] =>
    isRule(rule) ? [[index, rule]] : [],
  );
}
