import { distance } from 'fastest-levenshtein';

export type Severity = 'error' | 'warning' | 'info';

/** Every problem code, with its severity and its line in the reference. Codes never change meaning. */
export const PROBLEM_CODES = {
  'unreadable-pack': ['error', 'The zip or folder cannot be read.'],
  'past-limit': ['error', 'A pack, file or expression is larger or deeper than the limits allow.'],
  'unsafe-path': ['error', 'A path leaves the pack, or is a link.'],
  'no-manifest': ['error', 'There is no pack.json.'],
  'several-packs': ['error', 'One zip or folder holds more than one pack.'],
  'newer-format': ['error', 'The pack was made for a later Pipwright.'],
  'unknown-game': ['error', 'The pack is for a game that is not here.'],
  'duplicate-file': ['error', 'Two paths differ only in letter case.'],
  'unknown-folder': ['error', 'A JSON file is outside the folders that the game reads.'],
  'unused-file': ['warning', 'Nothing reads this file.'],
  'not-utf8': ['error', 'The file is not UTF-8 text.'],
  'json-syntax': ['error', 'The file is not JSON, even allowing comments and trailing commas.'],
  'duplicate-key': ['error', 'An object has the same key twice.'],
  'unknown-key': ['error', 'An object has a key that means nothing there.'],
  'missing-key': ['error', 'An object lacks a key that it needs.'],
  'wrong-type': ['error', 'A value or expression has the wrong type.'],
  'bad-value': ['error', 'A value has the right type but is not allowed.'],
  'duplicate-id': ['error', 'Two packs, or two entries of one pack and kind, share an id.'],
  'missing-dependency': ['error', 'A pack that this one needs is absent or did not load.'],
  'wrong-version': ['error', 'A dependency is there in another version, or for another game.'],
  'dependency-cycle': ['error', 'Packs depend on each other in a circle.'],
  conflict: ['error', 'A pack that this one declares a conflict with is there.'],
  'unknown-reference': ['error', 'A reference names no entry that this pack can see.'],
  'ambiguous-reference': [
    'error',
    'A bare id names entries in two dependencies, or two entries had it as a former id.',
  ],
  'bad-patch': ['error', 'A patch cannot be applied to its target.'],
  'patch-clash': ['warning', 'Two unrelated packs change the same thing, or a patch overrides a setting.'],
  'patch-skipped': ['info', 'The target is in an optional dependency that is not there.'],
  'test-skipped': ['info', 'The test names an entry of an optional dependency that is not there.'],
  'unused-param': ['warning', 'A patch adds a param that nothing uses, and that is spelt nearly as another.'],
  'stale-id': ['warning', 'A script has a pack:id in quotes, and that entry now goes by another.'],
  'unknown-icon': ['warning', 'No icon has this name, so a stand-in is shown.'],
  'unknown-param': ['warning', 'Text shows a {name} that is not in params.'],
  'unused-text': ['warning', 'A translation is of a text that the entry does not have.'],
  'unknown-event': ['error', 'A rule or script waits for an event that the game does not have.'],
  'unknown-operation': ['error', 'A rule uses an operation that the game does not have.'],
  'unknown-name': ['error', 'An expression or expectation uses a name that does not exist.'],
  'wrong-event': ['error', 'A fact, operation or helper is used on an event where it has no meaning.'],
  'expression-syntax': [
    'error',
    'An expression does not parse, or uses more of JavaScript than rules allow.',
  ],
  'missing-script': ['error', 'A script path names no .js or .ts file of the pack.'],
  'bad-asset': ['error', 'An image or sound is missing, or is not of a type that packs may have.'],
  'script-error': ['error', 'A script does not parse, or fails while it loads.'],
  unplayable: ['error', 'Each value is allowed, but together they make something that cannot be played.'],
  'design-note': ['info', 'This works, in a way that may surprise.'],
  'bad-step': ['error', 'A test step is not exactly one move or one expect.'],
} as const satisfies Record<string, readonly [Severity, string]>;

export type ProblemCode = keyof typeof PROBLEM_CODES;

/** A stretch of a file. Lines and columns count from 1, and the end is exclusive. */
export interface Place {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** A problem before it is known which pack it belongs to. */
export interface Finding extends Place {
  code: ProblemCode;
  message: string;
  /** The id of the other pack, in a problem between two. */
  other?: string;
}

export interface Problem extends Finding {
  severity: Severity;
  /** The pack's id, or the name of its source where no id could be read. */
  pack: string;
}

export function placeAt(file: string, line = 1, column = 1): Place {
  return { file, line, column, endLine: line, endColumn: column + 1 };
}

export function severityOf({ code }: Finding): Severity {
  return PROBLEM_CODES[code][0];
}

export function isError(finding: Finding): boolean {
  return severityOf(finding) === 'error';
}

export function nearMatch(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.min(word.length > 3 ? Math.max(2, Math.floor(word.length / 3)) : 1, 6) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= bestDistance) continue;
    const apart = distance(word.toLowerCase(), candidate.toLowerCase());
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** The tail of a message about an unknown word: the near match, if there is one. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const near = nearMatch(word, candidates);
  return near === undefined ? '' : ` Did you mean ${quote(near)}?`;
}

/** The near match that a message ends with, if it ends with one. */
export function nearMatchIn(message: string): string | undefined {
  return / Did you mean "([^"\\]+)"\?$/.exec(message)?.[1];
}

/** As `didYouMean`, or else the choices if they are few. */
export function suggestion(word: string, candidates: Iterable<string>): string {
  const choices = [...candidates];
  const few = choices.length > 0 && choices.length <= 16;
  return didYouMean(word, choices) || (few ? ` The choices are ${choices.join(', ')}.` : '');
}

/** Pack text inside a message: quoted, escaped and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}
