import { referredKind } from '../../runtime/effects/value-types.ts';
import { operationEvents } from '../../runtime/effects/vocabulary.ts';
import type { Action, Vocabulary } from '../../schemas/generated/pack.ts';
import { own, type Json } from '../../schemas/json.ts';
import { labelOf } from '../forms/fields.ts';
import type { Choice } from '../ui/choices.ts';
import { startingArgument, type Setting } from './phrases.ts';

export function eventChoices({ events }: Vocabulary): Choice[] {
  return Object.entries(events).map(([value, { description }]) => ({
    value,
    label: labelOf(value),
    hint: description,
  }));
}

/** Those that work on the event. The ones that were made for it come first. */
export function operationChoices({ vocabulary, event }: Setting): Choice[] {
  return Object.entries(vocabulary.operations)
    .filter(([, operation]) => operationEvents(vocabulary, operation).includes(event))
    .sort(([, a], [, b]) => Number(a.events?.length !== 1) - Number(b.events?.length !== 1))
    .map(([value, { description }]) => ({ value, label: labelOf(value), hint: description }));
}

/** Arguments of the same name and type are taken over from the action that it replaces. */
export function newAction(op: string, setting: Setting, old?: Action): Action {
  const { operations } = setting.vocabulary;
  const action: Action = { op };
  for (const arg of own(operations, op)?.args ?? []) {
    const isKept = own(operations, old?.op ?? '')?.args.some(
      ({ name, type, choices }) => name === arg.name && type === arg.type && !choices,
    );
    const kept = isKept && !arg.choices ? own(old, arg.name) : undefined;
    action[arg.name] =
      kept ?? startingArgument(arg, referredKind(arg.type, setting.kind, action.kind), setting);
  }
  return action;
}

export function argumentText(value: Json | undefined): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** A plain value is written as itself, and anything else as an expression. */
export function argumentValue(text: string): Json {
  try {
    const value = JSON.parse(text) as Json;
    return typeof value === 'string' || value === Infinity ? text : value;
  } catch {
    return text;
  }
}
