import { expect, test } from 'vitest';
import { readSource } from '../../cli/read-source.ts';
import { conditionsOf, sourceOf } from '../../editor/rules/conditions.ts';
import { sentenceOf } from '../../editor/rules/sentence.ts';
import { scriptOf } from '../../editor/rules/to-script.ts';
import { HELPERS } from '../../runtime/effects/expression/helpers.ts';
import { GAMES } from '../../runtime/games/index.ts';
import { textSource } from '../../runtime/packs/source.ts';
import { GameLibrary } from '../../runtime/play/library.ts';
import { recordSteps } from '../../runtime/play/recording.ts';
import { advance } from '../../runtime/play/replay.ts';
import { runScenario } from '../../runtime/play/scenario.ts';
import { KEEP_ONE, die, load, loadClean, pack, rule, sandbox, scenario } from '../support/packs.ts';

const loadAlone = (source) => GameLibrary.load([source], sandbox, { authoring: true });

/** The same pack with all its rules converted. */
async function converted(source) {
  const { entries, packs } = await loadAlone(source);
  const { id, game } = packs[0].manifest;
  const { dialect } = GAMES.find((other) => other.id === game);
  const resolve = (kind, name) =>
    [...entries.values()].find(
      (entry) =>
        (kind === 'any' || entry.kind === kind) &&
        entry.data.id === name &&
        entry.pack.manifest.game === game,
    ).key;
  const site = { resolve, isSound: () => true, report: (_code, _path, message) => expect.fail(message) };
  const texts = {};
  for (const { data, kind, document, pack } of entries.values()) {
    const { rules, params = {}, state = {} } = data;
    if (pack.manifest.id !== id || !rules || data.script) continue;
    const script = `scripts/${kind}/${data.id}.js`;
    texts[script] = scriptOf(rules, { dialect, site, kind, params, state });
    texts[document.file] = JSON.stringify({ ...data, rules: undefined, script });
  }
  expect(Object.keys(texts).length).toBeGreaterThan(0);
  return { ...source, files: new Map([...source.files, ...textSource('', texts).files]) };
}

test.each(GAMES.map(({ id }) => id))(
  '%s, with every rule converted to a script, passes its tests and plays the same',
  async (game) => {
    const source = await readSource(`content/${game}`);
    const [ruled, scripted] = [await loadAlone(source), await loadAlone(await converted(source))];
    expect(scripted.packs[0].problems.filter(({ severity }) => severity !== 'info')).toEqual([]);
    await sandbox.refresh();
    for (const scenario of scripted.packs[0].tests)
      expect(runScenario(scenario, scripted.engine(game)).message).toBe('');
    for (const seed of 'abcdef') {
      const [first, second] = [ruled, scripted].map((library) =>
        advance(library.engine(game), { from: { setup: { seed } }, steps: [], botMoves: 300 }),
      );
      expect(second.trace).toEqual(first.trace);
    }
  },
);

const EXPRESSIONS = [
  'count(roll.faces, 2) + roll.faces.count(face => face > 2) + (includes(items, self) ? count(items, self) : 9)',
  'floor(100 * 1.15) + ceil(0.1 * 3 * 10) + Math.round(-2.5) - -abs(-1)',
  'sum(map(filter(roll.faces, face => face != 2), face => face * 2)) + sum(1, 2) + min(roll.faces) + max(3, 4)',
  'best(roll.faces, face => -face) + sum(places(roll.faces)) + (run.held[5] == null && run.held[0] == self ? 1 : 0)',
  'random() * 100 + pick(roll.faces) * 1000 + sum(sample(roll.faces, 2)) + (chance(0.5) ? 7 : 0)',
  "some(keep.combinations, one => one == params.wanted) && every(run.held, die => die.rarity != 'rare') ? 1 : 0",
];

test('every helper means the same in a converted script', async () => {
  expect(Object.keys(HELPERS).filter((name) => !EXPRESSIONS.join().includes(`${name}(`))).toEqual([]);
  const rules = EXPRESSIONS.map((value) => rule('score', 'addPoints', { value }));
  const source = pack({ 'dice/a.json': die('a', { params: { wanted: 'single-1' }, rules }) });
  const steps = [
    { move: { type: 'roll' }, forced: KEEP_ONE[0].roll },
    { move: { type: 'keep', faces: [1] } },
  ];
  const traces = [];
  for (const version of [source, await converted(source)]) {
    const engine = (await loadClean(version)).engine('lucky-dice');
    traces.push(advance(engine, { from: { setup: { seed: '', given: { dice: ['mod:a'] } } }, steps }).trace);
  }
  expect(traces[0].filter(({ op }) => op)).toHaveLength(EXPRESSIONS.length);
  expect(traces[1]).toEqual(traces[0]);
});

test('a converted script follows a param that holds a reference', async () => {
  const rules = [rule('score', 'addPoints', { value: 7 }, 'includes(keep.combinations, params.which)')];
  const source = await converted(pack({ 'dice/a.json': die('a', { params: { which: 'single-5' }, rules }) }));
  const steps = [...KEEP_ONE, { expect: { 'turn.points': 107 } }];
  const files = {
    'dice/a.json': die('a', { params: { which: 'single-1' }, script: 'scripts/a.js' }),
    'scripts/a.js': new TextDecoder().decode(source.files.get('scripts/dice/a.js')),
  };
  expect(await scenario(files, { dice: ['a'] }, steps)).toMatchObject({ message: '' });
});

test('every shipped rule has a sentence, and comes through the builder as it was', async () => {
  for (const { data, pack } of (await load()).entries.values()) {
    const { vocabulary } = GAMES.find(({ id }) => id === pack.manifest.game).dialect;
    for (const rule of data.rules ?? []) {
      expect(sentenceOf(rule, vocabulary, data.params ?? {})).toMatch(/^When [^{}]+: [^{}]+\.$/);
      expect(sourceOf(conditionsOf(rule.if))).toBe(rule.if);
    }
  }
});

test.each(GAMES)('a test that is recorded from a game of $name passes', async (game) => {
  const engine = (await load()).engine(game.id);
  for (const seed of 'abc') {
    const { steps } = advance(engine, { from: { setup: { seed } }, steps: [], botMoves: 400 });
    const recorded = {
      name: 'Recorded',
      seed,
      steps: recordSteps(game, engine, { game: game.id, setup: { seed }, steps }),
    };
    const library = await loadClean(pack({ 'tests/a.json': recorded }, { game: game.id }));
    expect(runScenario(library.packs[0].tests[0], library.engine(game.id))).toMatchObject({
      message: '',
      moves: steps.length,
    });
  }
});
