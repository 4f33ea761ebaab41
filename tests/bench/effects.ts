import { ON } from '../../runtime/games/lucky-dice/events.ts';
import { die, loadClean, pack, rule, sandbox, scripted } from '../support/packs.ts';
import { EVENT, jsonLogicCondition, keptFunction } from './lab-peers.ts';
import { rates } from './lab-rates.ts';
import { heading, row } from './measure.ts';

const COPIES = 30;
const BATCH = 3_000;
const FILES = {
  'dice/rule.json': die('rule', {
    rules: [rule('score', 'addMult', { value: 1 }, 'count(roll.faces, 5) >= 2 && turn.points < 1000')],
  }),
  ...scripted(
    'script',
    'export default { score({ roll }, fx) { fx.addMult(0.5 * roll.faces.filter((face) => face === 5).length); } };',
  ),
};

function repeated(work, each = 1) {
  return () => {
    for (let done = 0; done < BATCH; done += each) work();
    return BATCH;
  };
}

export async function benchEffects() {
  const engine = (await loadClean(pack(FILES))).engine('lucky-dice');
  const { memo } = sandbox;
  /** What one more die adds to the scoring of a keep, with dispatch and its operation. */
  const scoring = (id, remembers) => {
    const state = engine.start({ seed: 'bench', given: { dice: Array(COPIES).fill(`mod:${id}`) } });
    engine.apply(state, { type: 'roll' }, { forced: EVENT.roll.faces });
    return repeated(() => {
      sandbox.memo = remembers ? memo : undefined;
      engine.inspect(state, ({ effects }) => effects.raise(ON.score));
    }, COPIES);
  };
  const condition = jsonLogicCondition();
  let mult = 0;
  const found = await rates({
    rule: scoring('rule'),
    jsonLogic: repeated(() => condition(EVENT) && mult++),
    uncached: scoring('script', false),
    cached: scoring('script', true),
    kept: repeated(await keptFunction()),
  });
  sandbox.memo = memo;
  if (mult === 0) throw new Error("The peer's condition never held.");

  heading('One effect that counts the 5s in a roll');
  row('Peer: the condition alone, compiled by json-logic-engine', 1e6 / found.jsonLogic, 'µs');
  row('A rule, with its dispatch and its operation', 1e6 / found.rule, 'µs');
  row('  against the peer', found.rule / found.jsonLogic, 'times as fast');
  row('Peer: a kept QuickJS function, with the event as JSON', 1e6 / found.kept, 'µs');
  row('A script, uncached', 1e6 / found.uncached, 'µs');
  row('  against the peer', found.uncached / found.kept, 'times as fast');
  row('A script, from the cache', 1e6 / found.cached, 'µs');
}
