import { sortFew } from '../../effects/lists.ts';
import { numberText, roundDown, saturate } from '../../effects/numbers.ts';
import { ON } from './events.ts';
import type { Play } from './play.ts';
import { NO_KEEP, type Keep, type ScoringTable } from './scoring.ts';

/** The scoring table as the entries in play want it. */
export function currentTable(play: Play): ScoringTable {
  const { steadyTable: known, effects, state } = play;
  if (known?.version !== effects.roster.version) return askForTable(play);
  // A new turn cannot change a steady answer, but whoever counts what fires must hear of it in each.
  return known.turn !== state.turn && effects.witness?.watches(state.effects)
    ? askForTable(play)
    : known.table;
}

function askForTable(play: Play): ScoringTable {
  const { roster } = play.effects;
  play.tableDraft.start();
  play.ask(ON.table);
  const table = play.tableDraft.finish();
  if (roster.listeners(ON.table).every(({ reaction }) => reaction.isSteady))
    play.steadyTable = { version: roster.version, turn: play.state.turn, table };
  return table;
}

export function keepRefusal(play: Play, keep: Keep): string | undefined {
  const { state } = play;
  const latest = state.keep;
  state.keep = keep;
  const refusal = play.objection(ON.mayKeep);
  state.keep = latest;
  return refusal;
}

export function legalKeeps(play: Play): readonly Keep[] {
  const keeps = currentTable(play).keepsIn(play.state.roll);
  return play.effects.isHeard(ON.mayKeep) ? keeps.filter((keep) => !keepRefusal(play, keep)) : keeps;
}

export function isHidden(play: Play): boolean {
  play.hidden = false;
  play.ask(ON.view);
  return play.hidden;
}

/** Such as "Three of a Kind + 2 × Single 1". */
export function keepLabel(play: Play, { combinations }: Keep): string {
  const parts = [...new Set(combinations)].map((key) => {
    const times = combinations.filter((other) => other === key).length;
    return `${times > 1 ? `${times} × ` : ''}${play.content.get('combinations', key).program.name}`;
  });
  return parts.join(' + ') || 'Nothing scores';
}

export function replaceKeep(play: Play, faces: readonly number[]): void {
  const { combinations, tablePoints } = currentTable(play).keepsIn(faces)[0] ?? NO_KEEP;
  play.state.keep = {
    faces: sortFew(faces.slice(), (a, b) => a - b),
    combinations,
    tablePoints,
    leftOut: play.state.keep.leftOut,
  };
}

function noteKeep(play: Play, note: 'keep' | 'replace'): void {
  if (!play.trace) return;
  const { faces, tablePoints } = play.state.keep;
  const label = keepLabel(play, play.state.keep);
  const text = `${note === 'keep' ? 'Kept' : 'Now'} ${faces.join(' ')}: ${label}, ${numberText(tablePoints)}`;
  play.trace.push({ type: 'note', note, faces, label, tablePoints, text });
}

/** (table points + point bonuses) × (1 + mult bonuses, at least 0) × final factors, rounded down once. */
function scoreKeep(play: Play, chosen: Keep): number {
  const { state, tally } = play;
  state.keep = chosen;
  state.turn.keeps++;
  noteKeep(play, 'keep');
  play.raise(ON.beforeScore);
  const { keep } = state;
  if (keep !== chosen) noteKeep(play, 'replace');
  state.turn.kept = state.turn.kept.length === 0 ? keep.faces : [...state.turn.kept, ...keep.faces];
  if (keep.combinations.length === 0) return 0;

  tally.points = tally.mult = 0;
  tally.factor = 1;
  play.raise(ON.score);
  return roundDown((keep.tablePoints + tally.points) * Math.max(0, 1 + tally.mult) * tally.factor);
}

export function makeKeep(play: Play, keep: Keep): void {
  const { state } = play;
  const { turn, record } = state;
  const score = (state.keepScore = scoreKeep(play, keep));
  const left = state.roll.length - keep.faces.length;
  turn.points = saturate(turn.points + score);
  turn.hand = left || play.mode.dice;
  record.bestKeep = Math.max(record.bestKeep, score);
  state.phase = 'roll';
  play.trace?.push({
    type: 'note',
    note: 'scored',
    score,
    turnPoints: turn.points,
    text: `Scored ${numberText(score)}`,
  });
  play.raise(ON.kept);

  if (left > 0) return;
  state.blind.hotDice++;
  record.hotDice++;
  play.note?.('hotDice', 'Hot dice');
  play.raise(ON.hotDice);
}

/** What a keep would score, with the given stand-in for luck. */
export function previewKeep(play: Play, keep: Keep, luck?: number): { value: number; certain: boolean } {
  if (play.effects.isHeard(ON.score) || play.effects.isHeard(ON.beforeScore))
    return play.rehearse(() => scoreKeep(play, keep), luck);
  return { value: keep.tablePoints, certain: true };
}
