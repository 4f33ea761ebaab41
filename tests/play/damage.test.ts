import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { readSource } from '../../cli/read-source.ts';
import { readZipBytes, zipOfPack } from '../../runtime/play/archive.ts';
import { Unreadable, readBundle, readRun, replayOf, sourcesOf, zipIn } from '../../runtime/play/bundle.ts';
import { refuseReplay } from '../../runtime/play/check-replay.ts';
import { advance } from '../../runtime/play/replay.ts';
import { isObject, withValue } from '../../schemas/json.ts';
import { load } from '../support/packs.ts';

const ODD = [
  undefined,
  null,
  true,
  -1,
  0,
  1e308,
  0.5,
  '',
  '__proto__',
  'constructor',
  'a:b',
  [],
  [[]],
  [null],
  {},
  { type: 'x' },
];
const change = fc.tuple(fc.nat(), fc.constantFrom(...ODD));

function places(value, path = []) {
  const children = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
  return children.flatMap(([step, child]) => [[...path, step], ...places(child, [...path, step])]);
}

function damaged(value, [place, odd]) {
  const all = places(value);
  return withValue(value, all[place % all.length], odd);
}

test.each(['curiosity-shop', 'night-sky'])(
  '%s with any value damaged gives problems, and no exception',
  async (name) => {
    const { files } = await readSource(`content/examples/${name}`);
    const paths = [...files.keys()].filter((path) => path.endsWith('.json')).sort();
    let refused = 0;
    const property = fc.property(fc.constantFrom(...paths), change, async (path, how) => {
      const value = damaged(parse(new TextDecoder().decode(files.get(path))), how);
      const { packs } = await load({
        name,
        files: new Map(files).set(path, Buffer.from(JSON.stringify(value))),
      });
      expect(packs[0].loaded).toBe(packs[0].problems.every(({ severity }) => severity !== 'error'));
      refused += !packs[0].loaded;
    });
    await fc.assert(property, { seed: 6, numRuns: 150 });
    expect(refused).toBeGreaterThan(50);
  },
);

test('a zip with any bytes damaged is refused, or holds no file that differs', async () => {
  const { files } = await readSource('content/examples/night-sky');
  const zip = zipOfPack(files);
  const texts = new Set([...files.values()].map((bytes) => Buffer.from(bytes).toString()));
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { minLength: 1 }),
    async (changes) => {
      const bytes = zip.slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      const source = await readZipBytes('a.zip', bytes);
      for (const file of source.files.values()) expect(texts).toContain(Buffer.from(file).toString());
      await load(source);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 100 });
});

const backup = await readBundle(new Blob([readFileSync('tests/fixtures/format-1/backup.pipwright.json')]));

test.each(backup.runs)(
  'a save of $game with any value damaged is explained, or plays as far as it can',
  async (run) => {
    const library = await load(...(await sourcesOf(run, (hash) => zipIn(backup, hash))));
    const property = fc.property(change, (how) => {
      try {
        const replay = replayOf(readRun(damaged(run, how)));
        if (!refuseReplay(library, replay))
          advance(library.engine(replay.game), { from: replay, steps: replay.steps });
      } catch (error) {
        expect(error).toBeInstanceOf(Unreadable);
      }
    });
    await fc.assert(property, { seed: 6, numRuns: 400 });
  },
);

test.each([
  ['{"pipwright": 1, "archives": {', /cut off/],
  ['{"pipwright": 2}', /later Pipwright/],
  ['{"pipwright": 1, "archives": []}', /damaged/],
  ['{"id": "a die"}', /not a replay, profile or backup/],
])('the file %s is explained', async (text, message) => {
  await expect(readBundle(new Blob([text]))).rejects.toThrow(message);
});
