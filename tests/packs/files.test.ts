import { gzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { textSource } from '../../runtime/packs/source.ts';
import { readZip, writeZip } from '../../runtime/packs/zip.ts';
import { die, loadClean, packTexts, problemsOf, rule, scripted } from '../support/packs.ts';

const TEXTS = packTexts({
  'dice/b.json': die('b', { name: 'Würfel 骰子', rules: [rule('score', 'addMult', { value: 1 })] }),
  ...scripted('a', 'export default {\n  score() {},\n};', { script: 'scripts/würfel.js' }),
});
TEXTS['scripts/würfel.js'] = TEXTS['scripts/a.js'];
delete TEXTS['scripts/a.js'];

const read = (bytes) => readZip(new File([bytes], 'mod.zip'));
const zipOf = (texts) => zipSync(Object.fromEntries(textSource('', texts).files));
const mapped = (change) =>
  Object.fromEntries(Object.entries(TEXTS).map(([path, text]) => change(path, text)));

async function contents(bytes) {
  const { entries } = await loadClean(await read(bytes));
  return [...entries.values()]
    .filter(({ key }) => key.startsWith('mod:'))
    .map(({ key, linked: { $schema, ...data }, program }) => [key, data, [...program.reactions.keys()]]);
}

/** Clears the flag that says that names are UTF-8, as the zip command and macOS leave it. */
function withoutUtf8Flag(zip) {
  const bytes = Buffer.from(zip);
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at)) >= 0; at += 4) bytes[at + 9] &= ~0x08;
  return bytes;
}

describe('a pack as people save it is the same pack', () => {
  test.each([
    ['a BOM and CRLF', mapped((path, text) => [path, `\uFEFF${text.replaceAll('\n', '\r\n')}`])],
    [
      'comments and trailing commas',
      mapped((path, text) => [path, `// Mine\n${text.replace(/"\n\}$/, '", /* end */ }')}`]),
    ],
    ['a $schema key', mapped((path, text) => [path, text.replace(/^\{/, '{ "$schema": "x.json",')])],
    ['wrapper folders', mapped((path, text) => [`repo-main/My Mod/${path}`, text])],
    ['backslashes', mapped((path, text) => [`Mod\\${path.replace('/', '\\')}`, text])],
    ['upper-case paths', mapped((path, text) => [path.toUpperCase(), text])],
    ['decomposed accents', mapped((path, text) => [path.normalize('NFD'), text])],
    [
      'other file names and subfolders',
      mapped((path, text) => [path.replace('dice/a', 'dice/z/last'), text]),
    ],
    ['another file order', Object.fromEntries(Object.entries(TEXTS).reverse())],
    [
      'litter',
      {
        ...TEXTS,
        '__MACOSX/pack.json': '',
        'dice/._a.json': '',
        '.git/x.json': '',
        'dice/Thumbs.db': '',
        'README.txt': '',
        'dice/': '',
      },
    ],
  ])('%s', async (_, texts) => {
    expect(await contents(zipOf(texts))).toEqual(await contents(zipOf(TEXTS)));
  });

  test('names in UTF-8 that the zip does not mark as such', async () => {
    expect(await contents(withoutUtf8Flag(zipOf(TEXTS)))).toEqual(await contents(zipOf(TEXTS)));
  });
});

describe('a zip that is no pack says why', () => {
  const claimsToBeHuge = Buffer.from(zipOf(TEXTS));
  claimsToBeHuge.writeUInt32LE(201 * 2 ** 20, claimsToBeHuge.indexOf('PK\x01\x02') + 24);
  const flipped = Buffer.from(zipSync(Object.fromEntries(textSource('', TEXTS).files), { level: 0 }));
  flipped.write('2', flipped.indexOf('"value": 1') + 9);
  const link = zipSync({ 'pack.json': [Buffer.from('/etc/hosts'), { os: 3, attrs: 0o120777 << 16 }] });

  test.each(
    [
      [zipOf(TEXTS).slice(0, 300), 'unreadable-pack', /cut off/],
      [flipped, 'unreadable-pack', /damaged/],
      [Buffer.from('Rar!\x1a\x07'), 'unreadable-pack', /not a zip file, but a RAR/],
      [Buffer.from('7z\xbc\xaf', 'latin1'), 'unreadable-pack', /7-Zip/],
      [gzipSync(new Uint8Array(512)), 'unreadable-pack', /a tar archive/],
      [new Uint8Array(), 'unreadable-pack', /not a zip/],
      [new Uint8Array(50 * 2 ** 20 + 1), 'past-limit', /50 MiB/],
      [claimsToBeHuge, 'past-limit', /200 MiB/],
      [
        zipOf(Object.fromEntries(Array.from({ length: 20_001 }, (_, at) => [`assets/${at}`, '']))),
        'past-limit',
        /20000 files/,
      ],
      [zipOf({ ...TEXTS, '../evil.json': '' }), 'unsafe-path', /leaves the pack/],
      [link, 'unsafe-path', /link/],
      [zipOf({ 'a/pack.json': '', 'b/pack.json': '' }), 'several-packs', /both a\/ and b\//],
      [zipOf({ 'inner.zip': '' }), 'no-manifest', /another zip inside/],
      [zipOf({ 'pack.json.txt': '' }), 'no-manifest', /Rename/],
    ].map(([bytes, code, message]) => ({ bytes, code, message })),
  )('$code $message', async ({ bytes, code, message }) => {
    expect(await problemsOf(await read(bytes))).toMatchObject([
      { code, pack: 'mod.zip', message: expect.stringMatching(message) },
    ]);
  });
});

test('a zip holds exactly what was put in it, whatever the order', async () => {
  const { files } = textSource('', TEXTS);
  expect((await read(writeZip(files))).files).toEqual(files);
  expect(writeZip(new Map([...files].reverse()))).toEqual(writeZip(files));
});
