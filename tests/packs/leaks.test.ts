import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { GameLibrary } from '../../runtime/play/library.ts';
import { Sandbox } from '../../runtime/sandbox/sandbox.ts';
import { die, pack, rule, scripted } from '../support/packs.ts';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

const ruleOf = (value) => JSON.stringify(die('a', { rules: [rule('score', 'addPoints', { value })] }));
const scriptOf = (value) => `export default { score(_, fx) { fx.addPoints(${value}); } };`;

/** Polled, since V8 holds on to a function, and all that it can reach, while another thread compiles it. */
async function survivors(references) {
  await setImmediate();
  collect();
  return references.filter((reference) => reference.deref()).length;
}

test('the earlier versions of an edited pack are let go', async () => {
  const sandbox = new Sandbox();
  let source = pack({ 'dice/a.json': ruleOf(0), ...scripted('b', scriptOf(0)), 'dice/c.json': die('c') });
  let library = await GameLibrary.load([source], sandbox);
  const versions = [];
  for (let edit = 1; edit <= 60; edit++) {
    const changes = [
      ['dice/a.json', ruleOf(edit)],
      ['scripts/b.js', scriptOf(edit)],
      // A new id means a whole load.
      ['dice/c.json', JSON.stringify(die(`c${edit}`))],
    ];
    const [path, text] = changes[edit % changes.length];
    source = { ...source, files: new Map(source.files).set(path, new TextEncoder().encode(text)) };
    library = await GameLibrary.load([source], sandbox, {}, library);
    expect(library.packs[0].problems).toEqual([]);
    versions.push(new WeakRef(library.entries));
  }
  await expect.poll(() => survivors(versions.slice(0, -1))).toBe(0);
  expect(library.entries.has('dice/mod:a')).toBe(true);
});

test('the earlier versions of an edited script are let go', async () => {
  const sandbox = new Sandbox();
  const versions = [];
  for (let edit = 0; edit < 500; edit++) {
    const file = { path: 'scripts/b.js', bytes: new TextEncoder().encode(scriptOf(edit)) };
    const { script } = await sandbox.load(file, { pack: 'mod', scripts: [file], find: () => undefined });
    versions.push(new WeakRef(script));
  }
  await expect.poll(() => survivors(versions.slice(0, 250))).toBe(0);
  await sandbox.refresh();
});
