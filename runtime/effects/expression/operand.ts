import type { Host } from '../program.ts';
import type { Run, Typed } from './compile.ts';

/** A part of a rule. Most are fixed at load, and reading those costs far less than a call. */
export interface Operand<Value = unknown> {
  isFixed: boolean;
  value: Value | undefined;
  run: Run<Value>;
}

export function fixed<Value>(value: Value): Operand<Value> {
  return { isFixed: true, value, run: () => value };
}

export function operandOf<Value = unknown>({ run, fixed: known }: Typed): Operand<Value> {
  return (known ?? { isFixed: false, value: undefined, run }) as Operand<Value>;
}

export function valueOf<Value>(operand: Operand<Value>, host: Host): Value {
  return operand.isFixed ? (operand.value as Value) : operand.run(host);
}
