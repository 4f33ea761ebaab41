import type { Json } from '../../schemas/json.ts';
import type { PackPlace } from '../packs/game-format.ts';
import { numberText } from './numbers.ts';

export interface Author {
  /** The uid of the held item that it belongs to. */
  holder: number;
  /** The entry's address. */
  entry: string;
  name: string;
  /** As `pack/path`. */
  sound?: string;
}

export interface OperationStep {
  type: 'operation';
  by: Author;
  event: string;
  op: string;
  /** As applied, after any adjustment. Items and entries are given by name. */
  args: Json[];
  /** Such as `+0.5 mult`. */
  text: string;
  place?: PackPlace;
}

export interface LogStep {
  type: 'log';
  by: Author;
  text: string;
  place?: PackPlace;
}

/** Why a rule did not fire, or that an operation changed nothing. */
export interface IdleStep {
  type: 'idle';
  by: Author;
  event: string;
  text: string;
  place?: PackPlace;
}

/** Something that the game itself did. Each game adds its own fields. */
export interface NoteStep {
  type: 'note';
  note: string;
  text: string;
}

export type TraceStep<Note extends NoteStep = NoteStep> = OperationStep | LogStep | IdleStep | Note;

/** With `explain`, it also gets idle steps, and each step says where it is written. */
export type Trace = TraceStep[] & { explain?: boolean };

const PLACEHOLDER = /\{(\+?)([\p{L}_][\p{L}\p{N}_-]*)\}/gu;

/** Fills each `{name}` that `valueOf` knows. `{+name}` gives a number its sign. */
export function fill(
  template: string,
  valueOf: (name: string, start: number, end: number) => Json | undefined,
): string {
  return template.replace(PLACEHOLDER, (whole: string, signed: string, name: string, start: number) => {
    const value = valueOf(name, start, start + whole.length);
    if (value === undefined) return whole;
    if (typeof value === 'number') return `${signed && value >= 0 ? '+' : ''}${numberText(value)}`;
    if (Array.isArray(value) && value.every((part) => typeof part === 'number')) return value.join(' ');
    return typeof value === 'string' ? value : JSON.stringify(value);
  });
}
