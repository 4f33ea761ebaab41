// The start and the forced moves that a designer sets, written as a scenario test writes them.
import type { Game } from '../../runtime/games/game.ts';
import { linkValue } from '../../runtime/packs/link.ts';
import { validate } from '../../runtime/packs/validate.ts';
import { compileScenario, type CompiledScenario } from '../../runtime/play/scenario.ts';
import { isObject, type Json, type JsonObject } from '../../schemas/json.ts';
import { useCatalog } from '../catalog/catalog.ts';
import { notingSite, type NotingSite } from '../catalog/site.ts';

/** Compiles the parts of a test as the loader would, or says what is wrong with them. */
export function compileParts(
  game: Game,
  given: JsonObject,
  step: JsonObject = { expect: { 0: 0 } },
): { scenario?: CompiledScenario } & Pick<NotingSite, 'complaints'> {
  const site = notingSite();
  const data = { name: 'The preview', given, steps: [step] };
  const isValid = validate(game.tests, data, site.report).length === 0;
  const scenario = isValid
    ? compileScenario(linkValue(data, game.tests.schema, [], site) as JsonObject, site, game)
    : undefined;
  return { scenario: site.complaints.length === 0 ? scenario : undefined, complaints: site.complaints };
}

/** A copy with each `pack:id` as short as it can be and mean the same, in any kind. */
export function withShortReferences<Value extends Json>(value: Value): Value {
  const catalog = useCatalog();
  const all = catalog.entries('any');
  const shorten = (key: string): string => {
    const id = all.find((entry) => entry.key === key)?.id;
    return id === undefined || all.some((entry) => entry.id === id && entry.key !== key) ? key : id;
  };
  const visit = (part: Json): Json => {
    if (typeof part === 'string') return part.replace(/(?<=^|[\s+])[\w-]+:[\w-]+/g, shorten);
    if (Array.isArray(part)) return part.map(visit);
    return isObject(part)
      ? Object.fromEntries(Object.entries(part).map(([key, child]) => [key, visit(child)]))
      : part;
  };
  return visit(value) as Value;
}
