// Time, which enters as one move for each second.
import { loseRun, next } from './blind.ts';
import { ON } from './events.ts';
import type { Play } from './play.ts';
import { accept } from './run.ts';
import { closePack } from './shop-pack.ts';
import { endTurn } from './turn.ts';

export function isTimed({ mode, effects }: Play): boolean {
  return mode.clocks !== undefined || effects.isHeard(ON.tick);
}

/** The seconds that the player has for what the game now waits for. Undefined if it has no limit of its own. */
export function allowance({ mode, state, inBlind }: Play): number | undefined {
  if (inBlind) return mode.clocks?.decision;
  return state.phase === 'shop' || state.phase === 'pack' ? mode.clocks?.shop : undefined;
}

export function tick(play: Play): void {
  const { state } = play;
  const { seconds, waited } = (state.clock = {
    seconds: state.clock.seconds + 1,
    waited: state.clock.waited + 1,
  });
  play.raise(ON.tick);
  if (seconds >= (play.mode.clocks?.run ?? Infinity)) {
    state.blind.lostTo = 'Time is up';
    loseRun(play);
  } else if (waited >= (allowance(play) ?? Infinity)) {
    state.clock = { seconds, waited: 0 };
    timeOut(play);
  }
}

function timeOut(play: Play): void {
  const { state } = play;
  if (state.phase === 'farkle' || state.phase === 'loss') return accept(play);
  play.note?.('stuck', play.inBlind ? 'Too slow, so the turn is lost.' : 'The shop has closed.');
  if (play.inBlind) {
    state.turn.points = 0;
    return endTurn(play);
  }
  if (state.phase === 'pack') closePack(play);
  next(play);
}
