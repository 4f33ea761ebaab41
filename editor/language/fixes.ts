import { nearMatchIn, type Problem } from '../../runtime/packs/problems.ts';
import { spliced, type Splice } from '../json/edit-text.ts';
import { textBytes } from '../json/text.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { textAt } from './mentions.ts';

export function offsetAt(text: string, line: number, column: number): number {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  return lines.slice(0, line - 1).join('').length + column - 1;
}

/** The edit that puts a problem's near match in place of the word at fault, if it has one. */
export function fixOf(problem: Problem): Splice | undefined {
  const near = nearMatchIn(problem.message);
  if (near === undefined || problem.code === 'unknown-folder') return undefined;
  const text = textAt(problem.file);
  const start = offsetAt(text, problem.line, problem.column);
  const marked = text.slice(start, offsetAt(text, problem.endLine, problem.endColumn));
  // Quotes and braces stay, and so does the pack in front of an id.
  const [, before = '', word] =
    new RegExp(`^([\\\\"'{+]*${near.includes(':') ? '' : '(?:[\\w-]+:)?'})([^"'{}]+?)[\\\\"'}]*$`).exec(
      marked,
    ) ?? [];
  // An expectation is marked whole, so its near match may be for only a part of it.
  const isPart =
    word !== undefined && /[ .([]/.test(word) && !/[ .]/.test(near) && problem.code === 'unknown-name';
  return word === undefined || isPart
    ? undefined
    : [start + before.length, start + before.length + word.length, near];
}

export function applyFix(problem: Problem): void {
  const fix = fixOf(problem);
  if (fix) useWorkspace().change(new Map([[problem.file, textBytes(spliced(textAt(problem.file), [fix]))]]));
}
