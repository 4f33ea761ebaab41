import { describe, expect, test } from 'vitest';
import { KEEP_ONE, die, loadClean, pack, rule, scenario, scripted } from '../support/packs.ts';

const points = (value) => [...KEEP_ONE, { expect: { 'turn.points': value } }];
const withRules = (id, ...rules) => ({ [`dice/${id}.json`]: die(id, { rules }) });
const onScore = (body) => `export default { score({ params, state, self, run, keep }, fx) { ${body} } };`;
const failure = async (...args) => (await scenario(...args)).message;

async function afterRoll(files, given, seed = 'test') {
  const engine = (await loadClean(pack(files))).engine('lucky-dice');
  const state = engine.start({ seed, given });
  engine.apply(state, { type: 'roll' }, { forced: [1, 2, 2, 3, 4, 4] });
  return { engine, state };
}

test('the trace says who did what: boss, then dice from the left, each copy after its copier', async () => {
  const files = {
    'bosses/b.json': { id: 'b', name: 'b', tier: 1, rules: [rule('score', 'multiply', { value: 2 })] },
    ...scripted('s', onScore('fx.addMoney(1);'), { rules: [rule('score', 'addPoints', { value: 5 })] }),
  };
  const { engine, state } = await afterRoll(files, {
    boss: 'mod:b',
    dice: ['lucky-dice:mirror-die', 'mod:s', 'lucky-dice:golden-ace'],
  });
  const trace = [];
  engine.apply(state, { type: 'keep', faces: [1] }, { trace });
  expect(trace.map(({ by, text }) => (by ? `${by.name}: ${text}` : text))).toEqual([
    'Kept 1: Single 1, 100',
    'b: ×2',
    'Golden Ace: +50 points',
    's: +5 points',
    's: +1 money',
    'Golden Ace: +50 points',
    'Scored 410',
  ]);
});

describe.each([
  [
    'rules',
    {
      'dice/a.json': die('a', {
        state: { n: 0 },
        rules: [
          {
            on: 'score',
            do: [
              { op: 'setState', key: 'n', value: 'state.n + 1' },
              { op: 'addPoints', value: 'state.n' },
            ],
          },
        ],
      }),
    },
  ],
  [
    'a script',
    scripted('a', onScore('fx.setState("n", state.n + 1); fx.addPoints(state.n);'), { state: { n: 0 } }),
  ],
])('with %s', (_, files) => {
  test('an operation sees the one before it', async () => {
    expect(await failure(files, { dice: ['a'] }, [...points(101), { bank: true }, ...points(102)])).toBe('');
  });

  test('a copy has its own state', async () => {
    expect(await failure(files, { dice: ['a', 'mirror-die'] }, points(102))).toBe('');
  });

  test('a preview changes nothing', async () => {
    const { engine, state } = await afterRoll(files, { dice: ['mod:a'] });
    const before = JSON.stringify(state);
    expect([1, 2].map(() => engine.view(state, []).keeps[0].worth)).toEqual(
      Array(2).fill({ score: 101, certain: true }),
    );
    expect(JSON.stringify(state)).toBe(before);
  });
});

test('a preview gives away no luck', async () => {
  const files = scripted('a', onScore('fx.addPoints(Math.random() * 1e6);'));
  const seen = [];
  for (const seed of ['a', 'b', 'a']) {
    const { engine, state } = await afterRoll(files, { dice: ['mod:a'] }, seed);
    const { worth } = engine.view(state, []).keeps[0];
    engine.apply(state, { type: 'keep', faces: [1] });
    seen.push([worth, state.turn.points]);
  }
  expect(seen[0][0]).toEqual({ ...seen[1][0], certain: false });
  expect(seen[0][1]).not.toBe(seen[1][1]);
  expect(seen[2]).toEqual(seen[0]);
});

test('a script can adjust the operation of another script', async () => {
  const files = {
    ...scripted('a', onScore('fx.addPoints(10); fx.addPoints(keep.faces.length);')),
    ...scripted(
      'b',
      `export default { operation({ op }, fx) { if (op.source.entry === 'mod:a') { fx.scale(2); fx.shift(1); } } };`,
    ),
  };
  expect(await failure(files, { dice: ['a', 'b'] }, points(126))).toBe('');
});

test('scripts use the same services as rules', async () => {
  const script = `export default {
    enter({ run }, fx) { fx.include('golden-ace'); fx.switchOff([run.held[1]]); fx.copy(run.held[2]); fx.destroy(run.held[2]); },
  };`;
  const steps = [...points(225), { expect: { 'run.dice': ['a', 'chaos-orb'] } }];
  expect(await failure(scripted('a', script), { dice: ['a', 'chaos-orb', 'ice-die'] }, steps)).toBe('');
});

test('cycles of includes and of copies are cut', async () => {
  const bonus = rule('score', 'addPoints', { value: 1 });
  const includes = (id, other) => withRules(id, rule('enter', 'include', { entry: other }), bonus);
  expect(await failure({ ...includes('a', 'b'), ...includes('b', 'a') }, { dice: ['a'] }, points(102))).toBe(
    '',
  );
  const copiesNext = withRules(
    'c',
    rule('lineup', 'copy', { item: 'run.held[(self.position + 1) % 2]' }),
    bonus,
  );
  expect(await failure(copiesNext, { dice: ['c', 'c'] }, points(102))).toBe('');
});

describe('a fault names the entry that made it', () => {
  const flipFlop = rule('lineup', 'switchOff', { items: '[run.held[0]]' });
  test.each(
    [
      [scripted('a', onScore('for (;;) fx.addPoints(1);')), /10,000 operations/],
      [scripted('a', onScore('fx.addMult("2");')), /must be a number, not the text "2"/],
      [scripted('a', onScore('fx.addMult();')), /fx\.addMult\(value\)/],
      [scripted('a', onScore('fx.pay(1, "x");')), /works on payout/],
      [scripted('a', onScore('fx.include("nothing");')), /no "nothing" in dice/],
      [scripted('a', onScore('fx.setState("n", "text");'), { state: { n: 0 } }), /starts as a number/],
      [scripted('a', onScore('fx.setState("__proto__", {});')), /__proto__/],
      [
        scripted('a', onScore('for (let i = 0; ; i++) fx.setState("k" + i, "x".repeat(9999));')),
        /characters of JSON/,
      ],
      [scripted('a', 'export default { mayKeep() { Math.random(); } };'), /no chance on mayKeep/],
      [scripted('a', 'export default { operation() { throw new Error("Mine"); } };'), /Mine/],
      [withRules('a', rule('operation', 'repeat', { value: 1e9 })), /at most 100 times/],
      [
        withRules('a', flipFlop, { ...flipFlop, do: [{ ...flipFlop.do[0], op: 'switchOn' }] }),
        /keeps changing/,
      ],
    ].map(([files, message]) => ({ files, message })),
  )('$message', async ({ files, message }) => {
    const innocent = scripted('innocent', onScore('try { fx.addPoints(1); } catch {}'));
    const text = await failure({ ...files, ...innocent }, { dice: ['innocent', 'a'] }, KEEP_ONE);
    expect(text).toMatch(/^a failed at (scripts\/a\.js|dice\/a\.json):/);
    expect(text).toMatch(message);
  });
});

test('a flood of logs is cut short', async () => {
  const { logs, ok } = await scenario(
    scripted('a', onScore('for (let i = 0; i < 5000; i++) console.log(i);')),
    { dice: ['a'] },
    KEEP_ONE,
  );
  expect([ok, logs.length, logs[0]]).toEqual([true, 100, 'a: 0']);
});
