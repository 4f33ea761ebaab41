import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pipwright, scratch } from '../support/command.ts';
import { HARMS } from '../support/harms.ts';
import { die, packTexts, rule, scripted } from '../support/packs.ts';

const MOST_MIB = 280;
const TELL_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs the command with a small heap and a deadline, and checks the most memory that it held. */
function capped(...args) {
  const NODE_OPTIONS = `--max-old-space-size=128 --import=${encodeURI(TELL_PEAK)}`;
  const result = pipwright([...args, '--json'], { env: { ...process.env, NODE_OPTIONS }, timeout: 50_000 });
  expect(result.status).toBe(1);
  expect(Number(result.stderr.trim().split('\n').at(-1)) / 1024).toBeLessThan(MOST_MIB);
  return result.json();
}

const bomb = Buffer.from(zipSync({ 'pack.json': new Uint8Array(300 * 2 ** 20) }, { level: 1 }));
const lyingBomb = Buffer.from(bomb);
lyingBomb.writeUInt32LE(100, lyingBomb.lastIndexOf('PK\x01\x02') + 24);

test.each([
  ['that unpacks to 300 MiB', bomb, /200 MiB/],
  ['that hides its size', lyingBomb, /damaged/],
])('a zip %s is refused before it takes that memory', (_, bytes, message) => {
  const { problems } = capped('validate', join(scratch({ 'a.zip': bytes }), 'a.zip'));
  expect(problems).toMatchObject([{ message: expect.stringMatching(message) }]);
});

test('files that are too large or too deep are each refused', () => {
  const files = {
    'dice/a.json': JSON.stringify(die('a', { description: 'x'.repeat(2 ** 20) })),
    'dice/b.json': '['.repeat(500_000),
    'dice/c.json': die('c', {
      rules: [rule('score', 'addMult', { value: `${'-'.padEnd(2).repeat(100_000)}1` })],
    }),
    ...scripted('d', `//${'x'.repeat(2 ** 20)}`),
  };
  const { problems } = capped('validate', scratch(packTexts(files)));
  expect(problems.map(({ code, file }) => `${code} ${file}`)).toEqual(
    ['dice/a.json', 'dice/b.json', 'dice/c.json', 'scripts/d.js'].map((file) => `past-limit ${file}`),
  );
});

test('each runaway script fails its own test by name', () => {
  const files = HARMS.map(([name, body], at) => ({
    ...scripted(`d${at}`, `export default { roll(_, fx) { ${body} } };`),
    [`tests/d${at}.json`]: {
      name,
      given: { dice: [`d${at}`] },
      steps: [{ roll: [1, 2, 2, 3, 4, 4] }, { expect: { 'run.ante': 1 } }],
    },
  }));
  const { results } = capped('test', scratch(packTexts(Object.assign({}, ...files))));
  expect(results).toMatchObject(
    HARMS.map(([name], at) => ({ name, ok: false, message: expect.stringContaining(`scripts/d${at}.js`) })),
  );
});
