import { die, loadClean, pack, rule, scripted } from '../support/packs.ts';
import { heading, perSecond, row } from './measure.ts';

const COPIES = 30;
const FILES = {
  'dice/rule.json': die('rule', {
    rules: [rule('score', 'addMult', { value: '0.5 * count(roll.faces, 5)' })],
  }),
  ...scripted(
    'script',
    'export default { score({ roll }, fx) { fx.addMult(0.5 * roll.faces.filter((face) => face === 5).length); } };',
  ),
};

export async function benchEffects() {
  const engine = (await loadClean(pack(FILES))).engine('lucky-dice');
  /** What one more die adds to the scoring of a keep, with dispatch and its operation. */
  const microseconds = (id) => {
    const state = engine.start({ seed: 'bench', given: { dice: Array(COPIES).fill(`mod:${id}`) } });
    engine.apply(state, { type: 'roll' }, { forced: [5, 5, 1, 2, 3, 3] });
    const score = () => {
      for (let count = 0; count < 100; count++)
        engine.inspect(state, ({ effects }) => effects.raise('score'));
      return 100 * COPIES;
    };
    return 1e6 / perSecond(score);
  };

  heading('One effect that counts the 5s in a roll');
  row('As a rule', microseconds('rule'), 'µs');
  row('Baseline: json-logic-engine, compiled', 0.16, 'µs');
  row('Baseline: plain closures', 0.01, 'µs');
  row('As a script', microseconds('script'), 'µs');
  row('Baseline: quickjs-emscripten-sync', 379, 'µs');
  row('Baseline: evalCode on each call', 49, 'µs');
  row('Baseline: a kept function, with the event as JSON', 15.7, 'µs');
  row('Baseline: only the facts that it reads, module run afresh', 5.5, 'µs');
  row('Baseline: an empty call into QuickJS', 0.33, 'µs');
}
