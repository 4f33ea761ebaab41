import { expect, test } from 'vitest';
import { GameLibrary } from '../../runtime/play/library.ts';
import { Sandbox } from '../../runtime/sandbox/sandbox.ts';
import { KEEP_ONE, die, pack, problemsOf, scenario } from '../support/packs.ts';

const ADDER = `import { times } from './lib.js';
export default { score({ params }, fx) { fx.addPoints(times(params.points)); } };`;
const FILES = {
  'dice/a.json': die('a', { params: { points: 1 }, script: 'scripts/adder.js' }),
  'dice/b.json': die('b', { params: { points: 20 }, script: 'scripts/adder.js' }),
  'scripts/adder.js': ADDER,
  'scripts/lib.js': 'export const times = (points) => 2 * points;',
};

test('entries that name one script each run it with their own params', async () => {
  const steps = [...KEEP_ONE, { expect: { 'turn.points': 142 } }];
  expect(await scenario(FILES, { dice: ['a', 'b'] }, steps)).toMatchObject({ ok: true });
});

test('a script is loaded once for all its entries, and again when an import changes', async () => {
  const sandbox = new Sandbox();
  const loaded = [];
  sandbox.announce = (running) => running?.script.pack === 'mod' && loaded.push(running.script.path);
  const source = pack(FILES);
  await GameLibrary.load([source], sandbox);
  expect(loaded).toEqual(['scripts/adder.js']);

  const files = new Map(source.files).set('scripts/lib.js', new TextEncoder().encode('\nthrow "No";'));
  const { packs } = await GameLibrary.load([{ ...source, files }], sandbox);
  expect(loaded).toHaveLength(2);
  expect(packs[0].problems).toMatchObject([{ message: 'No.' }]);
});

test('two files with the same text each give their own name to an error', async () => {
  const files = Object.fromEntries(
    ['a', 'b'].flatMap((id) => [
      [`dice/${id}.json`, die(id, { script: `scripts/${id}.js` })],
      [`scripts/${id}.js`, 'null.x; export default {};'],
    ]),
  );
  expect((await problemsOf(pack(files))).map(({ file }) => file)).toEqual(['scripts/a.js', 'scripts/b.js']);
});
