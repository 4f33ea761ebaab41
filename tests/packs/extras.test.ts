import { describe, expect, test } from 'vitest';
import { die, loadClean, pack, problemsOf, rule, scenario, scripted } from '../support/packs.ts';

const entry = async (source, key = 'dice/mod:a') => (await loadClean(...[source].flat())).entries.get(key);
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';

function png(width) {
  const bytes = Buffer.from('89504e470d0a1a0a0000000d4948445200000000000000010806000000', 'hex');
  bytes.writeUInt32BE(width, 16);
  return bytes;
}

describe('images and sounds', () => {
  test('are found whatever the letter case and the slashes', async () => {
    const files = {
      'dice/a.json': die('a', { icon: '.\\assets\\a.svg', sound: 'assets/a.ogg' }),
      'Assets/A.SVG': SVG,
      'assets/a.ogg': '',
    };
    expect((await entry(pack(files))).program).toMatchObject({
      icon: 'mod/Assets/A.SVG',
      sound: 'mod/assets/a.ogg',
    });
  });

  test.each([
    [{ icon: 'assets/none.png' }, undefined, /is not in the pack/],
    [{ icon: 'assets/a.html' }, png(1), /must end in one of \.png/],
    [{ icon: 'https://example.org/a.png' }, undefined, /is not in the pack/],
    [{ sound: 'assets/a.png' }, png(1), /must end in one of \.ogg/],
    [{ icon: 'assets/a.png' }, Buffer.from('hello'), /not an image/],
    [{ icon: 'assets/a.png' }, png(50_000), /50000 × 1 pixels/],
    [{ sound: 'assets/a.wav' }, Buffer.alloc(2 ** 21 + 1), /larger than 2 MiB/],
  ])('%j is refused with its cause', async (fields, bytes, message) => {
    const source = pack({ 'dice/a.json': die('a', fields) });
    if (bytes) source.files.set(Object.values(fields)[0], bytes);
    expect(await problemsOf(source)).toMatchObject([
      { code: 'bad-asset', file: 'dice/a.json', message: expect.stringMatching(message) },
    ]);
  });
});

describe('translations', () => {
  const files = {
    'dice/a.json': die('a', {
      description: 'Gives {n}.',
      params: { n: 2 },
      rules: [rule('enter', 'askAmount', { prompt: 'How much?', min: 1, max: 2 })],
    }),
    'locales/pt.json': {
      entries: {
        dice: {
          a: { name: 'Dado', description: 'Dá {n}.', texts: { 'How much?': 'Quanto?' } },
          'fire-die': { name: 'Fogo' },
        },
      },
    },
    'locales/pt_BR.json': { entries: { dice: { a: { name: 'Dadinho' } } } },
  };

  test.each([
    ['pt-BR', 'Dadinho', 'Dá 2.', 'Quanto?'],
    ['pt-PT', 'Dado', 'Dá 2.', 'Quanto?'],
    ['en', 'a', 'Gives 2.', 'How much?'],
  ])('%s gets the closest that there is', async (language, name, description, prompt) => {
    const { program, data } = await entry({ ...pack(files), language });
    expect(program).toMatchObject({ name, description });
    expect(data.rules[0].do[0].prompt).toBe(prompt);
  });

  test('reach the entries of other packs', async () => {
    expect((await entry({ ...pack(files), language: 'pt' }, 'dice/lucky-dice:fire-die')).program.name).toBe(
      'Fogo',
    );
  });

  test('change what a rule shows, and nothing that it does', async () => {
    const rules = [
      rule('roll', 'setState', { key: 'charge', value: 1 }),
      rule('payout', 'pay', { value: 'state.charge', label: 'charge' }),
    ];
    const charged = {
      'dice/a.json': die('a', { state: { charge: 0 }, rules }),
      'locales/de.json': { entries: { dice: { a: { texts: { charge: 'Ladung' } } } } },
    };
    const { data } = await entry({ ...pack(charged), language: 'de' });
    expect(data.rules.map((rule) => rule.do[0])).toMatchObject([{ key: 'charge' }, { label: 'Ladung' }]);
  });

  test('of a later pack go by the original text, and stay below those for a region', async () => {
    const a = { name: 'Later', texts: { 'How much?': 'Qual valor?' } };
    const later = pack(
      { 'locales/pt.json': { entries: { dice: { a } } } },
      { id: 'later', dependencies: { mod: '*' } },
    );
    const { data } = await entry([pack(files), later].map((source) => ({ ...source, language: 'pt-BR' })));
    expect([data.name, data.rules[0].do[0].prompt]).toEqual(['Dadinho', 'Qual valor?']);
  });

  test.each([undefined, 'de'])('warn once of an unknown {name}, in the language %s', async (language) => {
    const entries = { dice: { a: { description: 'Gibt {m}.' } } };
    expect(
      await problemsOf({ ...pack({ ...files, 'locales/de.json': { entries } }), language }),
    ).toMatchObject([{ file: 'locales/de.json', code: 'unknown-param' }]);
  });

  test('are checked in every language, chosen or not', async () => {
    const entries = { dice: { 'fire-dye': { name: 'X' }, a: { texts: { 'How mutch?': 'X' } } } };
    expect(
      await problemsOf(
        pack({ ...files, 'locales/de.json': { entries }, 'locales/German.json': { entries: {} } }),
      ),
    ).toMatchObject([
      { file: 'locales/German.json', code: 'bad-value' },
      { file: 'locales/de.json', message: expect.stringContaining('Did you mean "fire-die"') },
      { file: 'locales/de.json', code: 'unused-text' },
    ]);
  });
});

describe('settings', () => {
  const power = { name: 'Power', kind: 'dice', target: 'a', field: 'params.n', max: 9 };
  const source = (setting, settings) => ({
    ...pack(
      { 'dice/a.json': die('a', { description: '{n}', params: { n: 2 } }) },
      { settings: { power: setting } },
    ),
    settings,
  });

  test.each([
    [7, '7'],
    [70, '2'],
    ['7', '2'],
  ])('a choice of %j gives %s', async (value, shown) => {
    expect((await entry(source(power, { power: value }))).program.description).toBe(shown);
  });

  test.each([
    [{ field: 'params.m' }, /no number, text or switch/],
    [{ max: 1 }, /its own default/],
    [{ target: 'b' }, /no "b"/],
  ])('%j is a problem of pack.json', async (change, message) => {
    expect(await problemsOf(source({ ...power, ...change }))).toMatchObject([
      { file: 'pack.json', message: expect.stringMatching(message) },
    ]);
  });
});

describe('a setting for a shipped entry', () => {
  const money = { name: 'Money', kind: 'modes', target: 'standard', field: 'money', max: 50 };
  const setter = pack({}, { settings: { money } });
  const patcher = pack(
    { 'patches/a.json': { kind: 'modes', target: 'standard', merge: { money: 99 } } },
    { id: 'rich' },
  );
  const moneyWith = async (...sources) => (await entry(sources, 'modes/lucky-dice:standard')).data.money;

  test.each([7.5, -1])('ignores a choice of %d, which the field cannot hold', async (value) => {
    expect(await moneyWith({ ...setter, settings: { money: value } })).toBe(4);
  });

  test("works though an earlier pack has patched the field out of the setting's range", async () => {
    expect(await moneyWith(patcher, { ...setter, settings: { money: 7 } })).toBe(7);
  });

  test.each([
    ['patch', patcher],
    ['setting', pack({}, { id: 'rich', settings: { money } })],
  ])('is named by a later %s that overrides it', async (_, later) => {
    expect(await problemsOf(setter, later)).toMatchObject([
      { pack: 'rich', code: 'patch-clash', message: expect.stringContaining('the setting "Money"') },
    ]);
  });
});

describe('former ids', () => {
  const renamed = { 'dice/a.json': die('fresh', { formerIds: ['stale'] }) };

  test("keep another pack's patches and references working", async () => {
    const patch = { kind: 'dice', target: 'mod:stale', merge: { name: 'Patched' } };
    const user = pack(
      {
        'patches/a.json': patch,
        'tests/a.json': { name: 'It', given: { dice: ['stale'] }, steps: [{ expect: { 'run.money': 4 } }] },
      },
      { id: 'user', dependencies: { mod: '*' } },
    );
    expect((await entry([pack(renamed), user], 'dice/mod:fresh')).program.name).toBe('Patched');
  });

  test('are ambiguous where two entries have one', async () => {
    const twice = pack({ ...renamed, 'dice/b.json': die('other', { formerIds: ['stale'] }) });
    const patch = { kind: 'dice', target: 'stale', merge: { name: 'Patched' } };
    const user = pack({ 'patches/a.json': patch }, { id: 'user', dependencies: { mod: '*' } });
    expect(await problemsOf(twice, user)).toMatchObject([{ code: 'ambiguous-reference' }]);
  });

  test.each([['mod:stale', 'mod:fresh'], ['earlier:fresh', 'mod:fresh'], ['mod:fresh'], ['12:30']])(
    "are looked for in a script's text: %s",
    async (written, now) => {
      const lib = { 'scripts/lib.js': `\nexport default '${written}';` };
      const asker = scripted('asker', "import id from './lib.js'; export default { roll: () => id };");
      const warning = {
        code: 'stale-id',
        file: 'scripts/lib.js',
        line: 2,
        message: expect.stringContaining(`"${now}"?`),
      };
      expect(await problemsOf(pack({ ...renamed, ...asker, ...lib }))).toMatchObject(now ? [warning] : []);
    },
  );

  test('work in scripts', async () => {
    const giver = scripted('giver', 'export default { roll(_, fx) { fx.gain("dice", "stale"); } };');
    const steps = [{ roll: [1, 2, 2, 3, 4, 4] }, { expect: { 'run.dice.length': 2 } }];
    expect(await scenario({ ...renamed, ...giver }, { dice: ['giver'] }, steps)).toMatchObject({ ok: true });
  });
});
