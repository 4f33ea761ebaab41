import { join } from 'node:path';
import { styleText } from 'node:util';
import type { Place, Problem } from '../runtime/packs/problems.ts';
import type { PackSource } from '../runtime/packs/source.ts';
import type { Loaded } from '../runtime/play/client.ts';

/** The call was wrong, whatever the packs are like. The exit code is 2. */
export class UsageError extends Error {}

export interface JsonOption {
  json?: boolean;
}

type Style = Parameters<typeof styleText>[0];

const SEVERITY_STYLES = { error: 'red', warning: 'yellow', info: 'blue' } as const;
const EXCERPT_WIDTH = 120;

export function paint(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

/** Pack text must not be able to steer the terminal. */
export function plain(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  console.log(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\p{Bidi_Control}]/gu, escape));
}

export function placeText(source: PackSource, { file, line, column }: Place): string {
  return plain(source.refusal ? source.name : `${join(source.name, file)}:${line}:${column}`);
}

export function allProblems({ packs }: Loaded): Problem[] {
  return packs.flatMap(({ problems }) => problems);
}

export function printProblems({ sources, packs }: Loaded): void {
  for (const [index, source] of sources.entries()) {
    let shown = { file: '', lines: [''] };
    for (const problem of packs[index]?.problems ?? []) {
      const { severity, message, code, file } = problem;
      const label = paint(SEVERITY_STYLES[severity], severity);
      console.log(
        `${paint('bold', placeText(source, problem))}: ${label}: ${plain(message)} ${paint('dim', `[${code}]`)}`,
      );
      if (shown.file !== file)
        shown = { file, lines: new TextDecoder().decode(source.files.get(file)).split(/\r\n?|\n/) };
      console.log(excerpt(shown.lines[problem.line - 1], problem));
    }
  }
}

/** The line with the problem underlined, cut to a window around it if it is long. */
function excerpt(
  text: string | undefined,
  { line, column, endLine, endColumn, severity, code }: Problem,
): string {
  if (!text?.trim() || code === 'unused-file') return '';
  const from = column > EXCERPT_WIDTH - 20 ? column - EXCERPT_WIDTH / 2 : 0;
  const shown = plain(text.slice(from, from + EXCERPT_WIDTH));
  const start = column - 1 - from;
  const width = Math.max(1, Math.min(endLine === line ? endColumn - column : 1, shown.length - start));
  const gutter = `  ${line} | `;
  const marks = paint(SEVERITY_STYLES[severity], '^'.repeat(width));
  return `${paint('dim', gutter)}${shown}\n${' '.repeat(gutter.length + start)}${marks}\n`;
}
