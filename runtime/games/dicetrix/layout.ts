// Boards and pieces as scenario tests write them: rows from the top, with cells such as d6:4, d6:4+booster or a dot.
import type { Given } from '../../../schemas/generated/dicetrix.ts';
import type { JsonObject } from '../../../schemas/json.ts';
import type { Site } from '../../packs/game-format.ts';
import { quote } from '../../packs/problems.ts';
import type { Board, Die, Placed } from './state.ts';

const CELL = /^(?<type>.+):(?<face>\d+)(\+(?<booster>.+))?$/;
const EMPTY = '.';

export function linkGiven(given: JsonObject, site: Site): JsonObject {
  const linkRows = (field: 'board' | 'piece'): JsonObject => {
    const rows = (given as Given)[field]?.map((row, index) =>
      row.replace(/\S+/g, (cell: string, start: number) => {
        const path = ['given', field, index];
        const part = [start, start + cell.length] as const;
        const { type, face, booster } = CELL.exec(cell)?.groups ?? {};
        if (type === undefined) {
          if (cell !== EMPTY)
            site.report(
              'bad-value',
              path,
              `A cell is a dot or type:face, such as d6:4, not ${quote(cell)}.`,
              part,
            );
          return EMPTY;
        }
        const key = site.resolve('dice', type, path, part);
        const sides = Number(key && site.read('dice', key)?.sides);
        if (Number(face) < 1 || Number(face) > sides)
          site.report('bad-value', path, `A ${type} has no face ${face}.`, part);
        return `${key}:${face}${booster === undefined ? '' : `+${site.resolve('boosters', booster, path, part)}`}`;
      }),
    );
    return rows ? { [field]: rows } : {};
  };
  return { ...given, ...linkRows('board'), ...linkRows('piece') };
}

/** The dice of linked rows, placed from the top left. */
export function readRows(rows: readonly string[], firstId: number): Placed[] {
  return rows.flatMap((row, y) =>
    (row.match(/\S+/g) ?? []).flatMap((cell, x) => {
      const { type, face, booster = null } = CELL.exec(cell)?.groups ?? {};
      return type === undefined ? [] : [{ x, y, die: { id: firstId++, type, face: Number(face), booster } }];
    }),
  );
}

/** With bare ids, and without the empty rows at the top or the empty cells at the right. */
export function writeRows({ width, height, cells }: Board): string[] {
  const bare = (key: string): string => key.slice(key.indexOf(':') + 1);
  const text = (die: Die | null): string =>
    die ? `${bare(die.type)}:${die.face}${die.booster === null ? '' : `+${bare(die.booster)}`}` : EMPTY;
  const rows = Array.from({ length: height }, (_, y) =>
    cells
      .slice(y * width, (y + 1) * width)
      .map(text)
      .join(' ')
      .replace(/( \.)+$/, ''),
  );
  const top = rows.findIndex((row) => row !== EMPTY);
  return top < 0 ? [] : rows.slice(top);
}
