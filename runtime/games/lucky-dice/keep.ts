import { numberText, roundDown, saturate } from '../../effects/numbers.ts';
import { need } from '../game.ts';
import type { Play } from './play.ts';
import type { Keep, ScoringTable } from './scoring.ts';
import type { LuckyState } from './state.ts';

const MAX_TABLES = 64;

/** The scoring table as the entries in play want it. */
export function currentTable(play: Play): ScoringTable {
  if (!play.effects.isHeard('table')) return play.content.table;
  const { banned, added } = play.tableChanges;
  banned.length = 0;
  added.clear();
  play.ask('table');

  const id = `${banned.join()} ${[...added].join()}`;
  let table = play.tables.get(id);
  if (!table) {
    if (play.tables.size >= MAX_TABLES) play.tables.clear();
    play.tables.set(id, (table = play.content.table.adjusted(banned, added)));
  }
  return table;
}

export function keepRefusal(play: Play, keep: Keep): string | undefined {
  const { state } = play;
  const latest = state.keep;
  state.keep = keep;
  const refusal = play.objection('mayKeep');
  state.keep = latest;
  return refusal;
}

export function legalKeeps(play: Play): readonly Keep[] {
  const keeps = currentTable(play).keepsIn(play.state.roll);
  return play.effects.isHeard('mayKeep') ? keeps.filter((keep) => !keepRefusal(play, keep)) : keeps;
}

export function isHidden(play: Play): boolean {
  play.hidden = false;
  play.ask('view');
  return play.hidden;
}

/** Such as "Three of a Kind + 2 × Single 1". */
export function keepLabel(play: Play, { combinations }: Keep): string {
  const parts = [...new Set(combinations)].map((key) => {
    const times = combinations.filter((other) => other === key).length;
    return `${times > 1 ? `${times} × ` : ''}${need(play.content.combinations, key).program.name}`;
  });
  return parts.join(' + ');
}

/** (table points + point bonuses) × (1 + mult bonuses, at least 0) × final factors, rounded down once. */
function scoreKeep(play: Play, keep: Keep): number {
  const { state, tally } = play;
  state.keep = keep;
  state.turn.keeps++;
  state.turn.kept = state.turn.kept.concat(keep.faces);
  tally.points = tally.mult = 0;
  tally.factor = 1;
  play.raise('score');
  return roundDown((keep.tablePoints + tally.points) * Math.max(0, 1 + tally.mult) * tally.factor);
}

export function makeKeep(play: Play, keep: Keep): void {
  const { state, trace } = play;
  const { turn } = state;
  if (trace) {
    const { faces, tablePoints } = keep;
    const label = keepLabel(play, keep);
    const text = `Kept ${faces.join(' ')}: ${label}, ${numberText(tablePoints)}`;
    trace.push({ type: 'note', note: 'keep', faces, label, tablePoints, text });
  }

  const score = (state.keepScore = scoreKeep(play, keep));
  turn.points = saturate(turn.points + score);
  turn.hand = state.roll.length - keep.faces.length;
  state.phase = 'roll';
  trace?.push({
    type: 'note',
    note: 'scored',
    score,
    turnPoints: turn.points,
    text: `Scored ${numberText(score)}`,
  });
  play.raise('kept');

  if (turn.hand > 0) return;
  turn.hand = play.mode.dice;
  state.blind.hotDice++;
  trace?.push({ type: 'note', note: 'hotDice', text: 'Hot dice' });
  play.raise('hotDice');
}

const REHEARSAL_SEED = [0, 0] as const;

/**
 * Scores a keep on a copy of the state. The copy has other luck, so that a preview cannot tell the future,
 * and the result says whether luck came into it.
 */
export function previewKeep(play: Play, keep: Keep): { score: number; certain: boolean } {
  if (!play.effects.isHeard('score')) return { score: keep.tablePoints, certain: true };
  const { state } = play;
  const copy: LuckyState = {
    ...state,
    effects: { ...state.effects, seed: REHEARSAL_SEED },
    run: { ...state.run },
    blind: { ...state.blind },
    turn: { ...state.turn },
  };
  const score = scoreKeep(play.begin(copy), keep);
  play.begin(state);
  return { score, certain: copy.effects.draws === state.effects.draws };
}
