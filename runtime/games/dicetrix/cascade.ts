import { addWhole, numberText, roundDown } from '../../effects/numbers.ts';
import { ON } from './events.ts';
import { packDown } from './grid.ts';
import { findMatches } from './matches.ts';
import type { Play } from './play.ts';

/** Traces the board as it now is, for the stage to animate. */
export function snapshot(play: Play, note: 'land' | 'clear' | 'pack' | 'rescue', text = ''): void {
  play.trace?.push({ type: 'note', note, cells: play.state.board.cells.slice(), text });
}

export function fall(play: Play): boolean {
  const moved = packDown(play.state.board);
  if (moved) snapshot(play, 'pack');
  return moved;
}

/** Clears matches and packs the columns until the board is at rest, or the game is over. Each wave takes dice away, so it ends. */
export function cascade(play: Play): void {
  const { state } = play;
  for (let waves = 0; !state.over;) {
    const matched = findMatches(state.board, play.isWild);
    if (matched.length > 0) clearWave(play, matched, ++waves);
    state.longestCascade = Math.max(state.longestCascade, waves);
    if (!fall(play) && matched.length === 0) return;
  }
}

function clearWave(play: Play, matched: number[], number: number): void {
  const { state } = play;
  const { cells } = state.board;
  const gone = matched.map((cell) => ({ cell, die: cells[cell]! }));
  const dice = gone.map(({ die }) => die);
  const points = dice.reduce((sum, die) => sum + die.face + play.sidesOf(die), 0);
  const wave = (play.wave = { number, dice, points, factor: 1, score: 0 });
  play.raise(ON.score);
  wave.score = roundDown(wave.points * number * play.difficulty.scoreMultiplier * wave.factor);
  state.score = addWhole(state.score, wave.score, 0);
  state.cleared += dice.length;
  play.trace?.push({
    type: 'note',
    note: 'match',
    matched,
    wave: number,
    score: wave.score,
    text: `Wave ${number}: ${dice.length} dice for ${numberText(wave.score)}`,
  });

  for (const cell of matched) cells[cell] = null;
  for (play.gone of gone) {
    for (const uid of [
      play.uidOf('dice', play.gone.die.type),
      play.uidOf('boosters', play.gone.die.booster),
    ]) {
      if (uid !== undefined) play.raise(ON.cleared, uid);
    }
  }
  play.raise(ON.wave);
  snapshot(play, 'clear');
}
