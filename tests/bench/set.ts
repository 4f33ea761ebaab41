import { advance } from '../../runtime/play/replay.ts';
import { engineWith } from '../support/packs.ts';
import { roundOfShape } from '../support/set.ts';
import { heading, perSecond, row } from './measure.ts';

export async function benchSet() {
  heading('Set: dealing a round and searching it for a set');
  for (const [shape, setSize, side] of [
    [Array(4).fill(3), 3, 4],
    [Array(8).fill(5), 5, 10],
    [[9, 9], 8, 6],
  ]) {
    const engine = await engineWith(
      'set',
      roundOfShape(shape, { setSize, boardSize: { columns: side, rows: side } }),
    );
    let deals = 0;
    const deal = () => {
      advance(engine, {
        from: { setup: { seed: `${deals++}`, given: { round: 'mod:r' } } },
        steps: [{ move: { type: 'hint' } }],
      });
      return 1;
    };
    const cards = shape.reduce((a, b) => a * b).toLocaleString('en');
    row(`${cards} cards, ${side * side} on the board, sets of ${setSize}`, 1000 / perSecond(deal), 'ms');
  }
}
