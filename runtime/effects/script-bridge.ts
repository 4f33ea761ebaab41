import type { ArgumentDeclaration } from '../../schemas/generated/pack.ts';
import { isObject, type Json, type JsonObject } from '../../schemas/json.ts';
import { addressOf, formerKeysOf } from '../packs/entry.ts';
import { quote, suggestion } from '../packs/problems.ts';
import { describeValue } from '../packs/validate.ts';
import { Misuse, type Bridge, type Surface } from '../sandbox/script.ts';
import type { Dialect, Operation } from './dialect.ts';
import type { Host } from './program.ts';
import { describeType, elementOf, referredKind, type ValueType } from './value-types.ts';
import { chanceMisfit, factsOn, isNullable, operationMisfit } from './vocabulary.ts';

/** What scripts see on one event of one game. */
export interface EventSurface extends Surface {
  readers: ((host: Host, params: JsonObject) => unknown)[];
  /** Operations that do not fit the event are there too, so that calling one says why. */
  actions: (Operation | string)[];
  noChance: string | undefined;
}

const surfaces = new WeakMap<Dialect, Map<string, EventSurface>>();

export function surfaceOf(dialect: Dialect, event: string): EventSurface {
  const known = surfaces.get(dialect) ?? new Map<string, EventSurface>();
  surfaces.set(dialect, known);
  const surface = known.get(event) ?? newSurface(dialect, event);
  known.set(event, surface);
  return surface;
}

function newSurface({ vocabulary, facts, operations }: Dialect, event: string): EventSurface {
  const paths = factsOn(vocabulary, event);
  return {
    facts: ['params', 'state', ...paths],
    operations: [...operations.keys()],
    readers: [
      (_, params) => params,
      ({ effects }) => effects.memory,
      ...paths.flatMap((path) => facts.get(path) ?? []),
    ],
    actions: [...operations.values()].map(
      (operation) => operationMisfit(vocabulary, operation.name, event) ?? operation,
    ),
    noChance: chanceMisfit(vocabulary, event),
  };
}

/** Serves one call of a script. Whatever comes from the script is checked here, as rules are at load. */
export class ScriptBridge implements Bridge {
  readonly locate: Bridge['locate'];

  constructor(
    private readonly host: Host,
    private readonly surface: EventSurface,
    private readonly params: JsonObject,
    /** The packs that a bare id is looked for in: the script's own, then its dependencies. */
    private readonly packs: readonly string[],
  ) {
    const { effects } = host;
    this.locate = effects.isExplaining
      ? (place) => (effects.place = { ...place, pack: packs[0] ?? '' })
      : undefined;
  }

  read(fact: number): unknown {
    return this.surface.readers[fact]?.(this.host, this.params);
  }

  act(index: number, args: Json[]): void {
    const operation = this.surface.actions[index];
    if (typeof operation !== 'object') throw new Misuse(operation);
    if (args.length !== operation.args.length) {
      throw new Misuse(
        `This is written fx.${operation.name}(${operation.args.map(({ name }) => name).join(', ')})`,
      );
    }
    this.host.effects.perform(
      operation,
      this.#argument(operation, args, 0),
      this.#argument(operation, args, 1),
      this.#argument(operation, args, 2),
    );
  }

  random(): number {
    if (this.surface.noChance) throw new Misuse(this.surface.noChance);
    return this.host.effects.draw();
  }

  log(text: string): void {
    this.host.effects.log(text);
  }

  #argument(operation: Operation, args: Json[], at: number): unknown {
    if (at >= args.length) return null;
    const declared = operation.args[at]!;
    const value = args[at] ?? null;
    if (typeof value === 'number' && declared.type === 'number') return value;
    return this.#check(value, this.#typeOf(declared, args), declared, operation);
  }

  #typeOf({ type }: ArgumentDeclaration, [first]: Json[]): ValueType {
    return type.startsWith('ref:')
      ? `ref:${referredKind(type, this.host.effects.actor.item.kind, first)}`
      : type;
  }

  #check(value: Json, type: ValueType, declared: ArgumentDeclaration, operation: Operation): unknown {
    if (type === 'json' || type === typeof value) return value;
    const element = elementOf(type);
    if (element && Array.isArray(value))
      return value.map((part) => this.#check(part, element, declared, operation));
    if (value === null && isNullable(declared)) return null;
    if (type === 'item' && isObject(value) && typeof value.uid === 'number') {
      const actor = this.host.effects.roster.actor(value.uid);
      if (actor) return actor.item;
      throw new Misuse(`The item given to fx.${operation.name} is no longer in play`);
    }
    if (typeof value === 'string' && !element && type.startsWith('ref:'))
      return this.#resolve(value, type.slice('ref:'.length));
    if (typeof value === 'string' && type === 'text') {
      if (!declared.choices || declared.choices.includes(value)) return value;
      throw new Misuse(`${declared.name} cannot be ${quote(value)}.${suggestion(value, declared.choices)}`);
    }
    throw new Misuse(
      `The ${declared.name} of fx.${operation.name} must be ${describeType(type)}, not ${describeValue(value)}`,
    );
  }

  #resolve(reference: string, kind: string): string {
    const { cast } = this.host.effects;
    const candidates = reference.includes(':')
      ? [reference]
      : this.packs.map((pack) => `${pack}:${reference}`);
    const [first, second] = candidates.filter((key) => cast.entries.has(addressOf(kind, key)));
    const heir =
      first === undefined &&
      [...cast.entries.values()].find(
        (entry) => entry.kind === kind && formerKeysOf(entry).some((key) => candidates.includes(key)),
      );
    if (heir) return heir.key;
    if (first === undefined) throw new Misuse(`There is no ${quote(reference)} in ${kind}`);
    if (second === undefined || first === candidates[0]) return first;
    throw new Misuse(`${quote(reference)} could mean ${first} or ${second}`);
  }
}
