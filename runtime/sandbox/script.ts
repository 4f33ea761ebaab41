import type { Json } from '../../schemas/json.ts';
import type { Place, ProblemCode } from '../packs/problems.ts';
import type { PackFile } from '../packs/text-file.ts';

/** A module, ready to run in any QuickJS instance. */
export interface Script {
  pack: string;
  path: string;
  /** A function expression with the module as its body, on the lines of the source. */
  code: string;
  imports: Map<string, Script>;
}

export interface ScriptFiles {
  pack: string;
  scripts: readonly PackFile[];
  find(path: string): PackFile | undefined;
}

/** What a handler can reach, by name. The bridge gets places in these lists. */
export interface Surface {
  /** Paths of one or two steps. `state` is read as a live, read-only view. */
  facts: readonly string[];
  operations: readonly string[];
}

/** The host's side of one call. Throwing a `Misuse` raises an error in the script, at the line at fault. */
export interface Bridge {
  read(fact: number): unknown;
  act(operation: number, args: Json[]): void;
  random(): number;
  log(text: string): void;
  /** If present, is told where the script is before each `act` and `log`. That is slow. */
  locate?: (place: Place) => void;
}

/** Something that an entry asked for and may not have. */
export class Misuse extends Error {}

export class ScriptError extends Error {
  constructor(
    message: string,
    readonly place: Place,
    readonly code: ProblemCode = 'script-error',
  ) {
    super(message);
  }
}

export const STALLED = 'The script ran for too long, and was stopped.';

/** How the watchdog knows a script. */
export function scriptLabel({ pack, path }: Pick<Script, 'pack' | 'path'>): string {
  return `${pack}/${path}`;
}
