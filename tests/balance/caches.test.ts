import { expect, test } from 'vitest';
import { readSource } from '../../cli/read-source.ts';
import { eventCalled } from '../../runtime/effects/events.ts';
import { Roster } from '../../runtime/effects/roster.ts';
import { KEEP_ONE, loadClean, pack, sandbox, scenario, scripted } from '../support/packs.ts';

const FICKLE = `export default {
  roll({ roll, state }, fx) {
    if (Math.random() < 0.5) fx.setState('seen', [...roll.faces].sort().slice(0, 2));
    fx.addMoney(state.seen.length);
    console.log(roll.faces.length);
  },
  score({ run, keep }, fx) {
    fx.addMoney(1);
    fx.addPoints(run.money % 3 === 0 ? 50 : keep.faces.length);
    try { fx.setFarkle(true); } catch { fx.addMult(0.5); }
  },
};`;

const library = await loadClean(
  await readSource('content/examples/curiosity-shop'),
  pack(scripted('fickle', FICKLE, { state: { seen: [1] } })),
);
const engine = library.engine('lucky-dice');

function playRuns(afterMove = () => {}) {
  return Array.from({ length: 12 }, (_, seed) => {
    const trace = [];
    const state = engine.start(
      { seed: `${seed}`, given: { dice: ['mod:fickle', 'lucky-dice:mirror-die'] } },
      trace,
    );
    for (let move; (move = engine.bot(state)); afterMove(state)) engine.apply(state, move, { trace });
    return JSON.stringify([state, trace]);
  });
}

test('remembered script calls give the same games as real ones', () => {
  const [cold, warm] = [playRuns(), playRuns()];
  const { memo } = sandbox;
  sandbox.memo = undefined;
  const real = playRuns();
  sandbox.memo = memo;
  expect(cold).toEqual(real);
  expect(warm).toEqual(real);
});

test('a remembered call whose operation now fails is blamed on its line', async () => {
  const source =
    "export default {\n  roll(_, fx) {\n    fx.setState('list', 'x'.repeat(40000));\n  },\n  bank(_, fx) {\n    fx.setState('list', '');\n    fx.setState('more', 'x'.repeat(40000));\n  },\n};";
  const steps = [...KEEP_ONE, { bank: true }, KEEP_ONE[0]];
  const { ok, message } = await scenario(scripted('hoarder', source), { dice: ['hoarder'] }, steps);
  expect(ok).toBe(false);
  expect(message).toMatch(/scripts\/hoarder\.js:3:.*state would be more than/);
});

test('a roster that was carried from move to move equals one made afresh', () => {
  const shown = (roster, { kinds }) => ({
    items: roster.items,
    held: kinds.map((kind) => roster.held(kind)),
    heard: ['score', 'table', 'payout', 'lineup'].map((event) =>
      roster.listeners(eventCalled(event)).map(({ actor }) => actor.item),
    ),
  });
  playRuns((state) =>
    engine.inspect(state, ({ effects: { roster, cast } }) =>
      expect(JSON.stringify(shown(roster, cast))).toBe(
        JSON.stringify(shown(new Roster(cast).follow(state.effects), cast)),
      ),
    ),
  );
});
