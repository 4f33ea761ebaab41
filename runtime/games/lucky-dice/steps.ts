// Moves as scenario tests write them.
import { own, type Json, type JsonObject } from '../../../schemas/json.ts';
import type { TraceStep } from '../../effects/trace.ts';
import type { Game, GameMove } from '../game.ts';
import type { LuckyMove, LuckyNote } from './state.ts';

/** The field of each move that its step gives. */
const FIELDS = { keep: 'faces', buy: 'entry', sell: 'entry', use: 'entry', take: 'place' };

export function stepMove(type: string, value: Json): ReturnType<Game['stepMove']> {
  if (type === 'roll') return { move: { type }, forced: value === true ? undefined : value };
  if (type === 'tick') return { move: { type }, times: Number(value) };
  const field = own(FIELDS, type);
  const fields =
    type === 'order' && Array.isArray(value)
      ? { from: value[0], to: value[1] }
      : field
        ? { [field]: value }
        : {};
  return { move: { type, ...fields } };
}

export function moveStep(made: GameMove, since: readonly TraceStep[]): [string, Json] {
  const move = made as LuckyMove;
  if (move.type === 'order') return [move.type, [move.from, move.to]];
  if (move.type !== 'roll') return [move.type, (move as JsonObject)[own(FIELDS, move.type) ?? ''] ?? true];
  const landed = (since as TraceStep<LuckyNote>[]).find(
    (step) => step.type === 'note' && step.note === 'roll',
  );
  return [move.type, landed ? [...landed.faces] : true];
}
