import { load } from '../support/packs.ts';
import { heading, perSecond, row } from './measure.ts';

export async function benchTurns() {
  const engine = (await load()).engine('lucky-dice');
  let runs = 0;
  const playRun = () => {
    const state = engine.start({ seed: `bench ${runs++}` });
    for (let move; (move = engine.bot(state));) engine.apply(state, move);
    return state.run.turns;
  };

  heading('Lucky Dice turns, on one core');
  row('Whole runs by the bot, with bosses and shops', perSecond(playRun), 'a second');
  row("Baseline: plain Farkle on boardgame.io 0.50's reducer", 13_000, 'a second');
  row('Baseline: six rules as closures, with no shop', 380_000, 'a second');
  row('Baseline: a lookup table with no content system', 24_000_000, 'a second');
}
