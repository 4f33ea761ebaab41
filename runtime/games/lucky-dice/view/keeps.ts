// The scoring table and the keeps of a roll, as the player sees them.
import { currentTable, keepLabel, keepRefusal, makeKeep, previewKeep } from '../keep.ts';
import type { Play } from '../play.ts';
import type { Keep } from '../scoring.ts';
import { farkleChance } from '../sides.ts';
import { bankRefusal } from '../turn.ts';

/** What the player faces before a roll. */
export interface Outlook {
  hand: number;
  farkleChance: number | null;
  bankRefusal: string | null;
}

export interface KeepView {
  faces: readonly number[];
  label: string;
  refusal: string | null;
  /** Null if it is hidden or refused. Where chance has a say it is an average, and not certain. */
  worth: { score: number; certain: boolean } | null;
  /** How things stand after it. Null if it is refused. */
  then: Outlook | null;
}

export interface TableRow {
  name: string;
  faces: readonly number[];
  least: number;
  most: number;
}

const REHEARSALS = 16;

/** `chances` remembers the chance of a Farkle by hand, since several keeps leave the same one. */
export function outlookOf(play: Play, chances = new Map<number, number | null>()): Outlook {
  const { hand } = play.state.turn;
  if (!chances.has(hand)) chances.set(hand, farkleChance(play));
  return { hand, farkleChance: chances.get(hand) ?? null, bankRefusal: bankRefusal(play) ?? null };
}

function worthOf(play: Play, keep: Keep): KeepView['worth'] {
  const { value, certain } = previewKeep(play, keep);
  if (certain) return { score: value, certain };
  let sum = value;
  for (let luck = 1; luck < REHEARSALS; luck++) sum += previewKeep(play, keep, luck).value;
  return { score: Math.round(sum / REHEARSALS), certain };
}

export function keepViews(play: Play, hidden: boolean): KeepView[] {
  const chances = new Map<number, number | null>();
  return currentTable(play)
    .keepsIn(play.state.roll)
    .map((keep) => {
      const shown = { faces: keep.faces, label: keepLabel(play, keep) };
      const refusal = keepRefusal(play, keep);
      if (refusal) return { ...shown, refusal, worth: null, then: null };
      const { value: then, certain } = play.rehearse(() => {
        makeKeep(play, keep);
        return outlookOf(play, chances);
      });
      // Whether a keep could be banked would give its points away.
      if (hidden || !certain) then.bankRefusal = null;
      return { ...shown, refusal: null, worth: hidden ? null : worthOf(play, keep), then };
    });
}

export function tableRows(play: Play): TableRow[] {
  const rows = new Map<string, TableRow>();
  for (const { combination, faces, points } of currentTable(play).patterns) {
    const { name } = play.content.get('combinations', combination).program;
    const row = rows.get(combination) ?? { name, faces, least: points, most: points };
    const cheapest = points < row.least ? { faces, least: points } : {};
    rows.set(combination, { ...row, ...cheapest, most: Math.max(row.most, points) });
  }
  return [...rows.values()].sort((a, b) => a.faces.length - b.faces.length || a.most - b.most);
}
