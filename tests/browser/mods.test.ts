import { expect, test } from 'vitest';
import { button, card, downloaded, install, pick, shows, useSite } from '../support/browser.ts';
import { pipwright, scratch } from '../support/command.ts';
import { HARMS } from '../support/harms.ts';
import { die, packTexts, rule, scripted, zipOf } from '../support/packs.ts';

const open = useSite();

test('each kind of runaway script is named, and page, game and other packs go on', async () => {
  const page = await open();
  await page.getByLabel('Seed').fill('PREVIEW454');
  const dice = HARMS.map(([name, body], at) =>
    scripted(`d${at}`, `export default { roll(_, fx) { ${body} } };`, { name }),
  );
  const bystander = {
    'patches/a.json': {
      kind: 'modes',
      target: 'standard',
      merge: { rules: [rule('roll', 'addMoney', { value: 3 })] },
    },
  };
  await install(page, zipOf(Object.assign({}, ...dice)), zipOf(bystander, { id: 'other', name: 'Other' }));

  for (const [at, [name]] of HARMS.entries()) {
    await page.goto('/#/mods');
    await button(page, /Show more/).click();
    await button(page, `Try ${name}`).click();
    await button(page, /^Roll/).click();
    await shows(
      page.getByRole('log'),
      new RegExp(`${name} failed, and is switched off.*scripts/d${at}.js:1`),
    );
    await shows(page.getByRole('group', { name: 'Money' }), '$7');
    await button(page, 'Dismiss').last().click();
  }
  await button(page, /^1 4 4 4 5:/).click();
  await button(page, 'Bank 550').click();
  await page.getByRole('dialog', { name: 'Blind won' }).waitFor();
});

test('a fault offers the replay as a bug report, which the command line explains', async () => {
  const page = await open();
  await install(page, zipOf(scripted('a', 'export default {\n  roll() { null.x; },\n};')));
  await button(page, 'Try a').click();
  await button(page, /^Roll/).click();
  const report = await downloaded(page, 'Save a bug report');
  const { replays } = pipwright(['replay', report, '--json']).json();
  expect(replays).toMatchObject([{ ok: true, faults: [expect.stringMatching(/scripts\/a\.js:2/)] }]);
});

test('a dropped zip is installed, outlasts a reload, and can be switched off, removed and brought back', async () => {
  const page = await open();
  await page.getByRole('heading', { name: 'Lucky Dice' }).waitFor();
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'mod.zip'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...zipOf({ 'dice/a.json': die('a', { name: '<img src=x> Die' }) }).buffer],
  );
  await shows(card(page), '<img src=x> Die');
  await page.getByRole('switch').click();
  await shows(card(page), 'Off');
  await page.reload();
  await shows(card(page), 'Off');

  await button(page, 'Remove Mod').click();
  await shows(page.getByRole('main'), 'No mods yet');
  await button(page, 'Undo').click();
  await page.getByRole('switch').click();
  await shows(card(page), '<img src=x> Die');
});

test('a bad zip says what is wrong, and costs no other pack', async () => {
  const page = await open();
  const broken = { 'dice/a.json': '{\n  "id": "a",\n  "name": "A"\n  "rarity": "common"\n}' };
  await install(page, zipOf({ 'dice/a.json': die('a', { name: 'Good Die' }) }));
  await shows(card(page), 'Good Die');
  await pick(page, 'Add a pack', [
    { name: 'notes.zip', mimeType: 'application/zip', buffer: Buffer.from('hello') },
    zipOf(broken, { version: '2.0.0' }),
    zipOf(broken, { id: 'other', name: 'Other' }),
  ]);
  await shows(card(page, 'Other'), /Not loaded.*dice\/a\.json:\d+:\d+/);
  await shows(
    page.getByRole('alert'),
    /notes\.zip was not installed This is not a zip.*mod\.zip was not installed/,
  );
  await shows(card(page), /1\.0\.0 On.*Good Die/);
});

test('a saved run keeps the mods that it began with', async () => {
  const page = await open();
  await install(
    page,
    zipOf({ 'patches/rich.json': { kind: 'modes', target: 'standard', merge: { money: 77 } } }),
  );
  await shows(card(page), 'Standard');
  await page.goto('/#/');
  await button(page.getByRole('region', { name: 'Lucky Dice' }), 'Play').click();
  await shows(page.getByRole('group', { name: 'Money' }), '$77');
  await page.goto('/#/mods');
  await button(page, 'Remove Mod').click();
  await page.goto('/#/');
  await page.getByRole('link', { name: 'Continue' }).click();
  await shows(page.getByRole('group', { name: 'Money' }), '$77');
});

test('an entry can ask the player a question', async () => {
  const page = await open();
  const rules = [
    rule('enter', 'askAmount', { prompt: 'How much?', min: 1, max: 3 }),
    rule('answer', 'addMoney', { value: 'answer.value * 10' }),
  ];
  await install(page, zipOf({ 'dice/a.json': die('asker', { rules }) }));
  await button(page, 'Try asker').click();
  await button(page.getByRole('dialog', { name: 'asker' }), '3').click();
  await shows(page.getByRole('group', { name: 'Money' }), '$34');
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a question is answered by its key', async () => {
  const page = await open();
  const rules = [
    rule('enter', 'askChoice', { prompt: 'Which?', choices: ['Little', 'Much'] }),
    rule('answer', 'addMoney', { value: 'answer.value * 10' }),
  ];
  await install(page, zipOf({ 'dice/a.json': die('asker', { rules }) }));
  await button(page, 'Try asker').click();
  await button(page, 'Much').waitFor();
  await page.keyboard.press('2');
  await shows(page.getByRole('group', { name: 'Money' }), '$14');
});

test('a folder is installed as its zip would be', async () => {
  const page = await open('#/mods');
  const texts = packTexts({ 'dice/a.json': die('a', { name: 'Würfel' }), '.git/config.json': '' });
  await pick(page, 'From a folder', scratch(texts));
  await shows(card(page), /On.*Würfel/);
});

test('an update keeps the settings, and can be rolled back', async () => {
  const page = await open();
  const settings = {
    power: { name: 'Power', kind: 'dice', target: 'a', field: 'params.power', min: 1, max: 9 },
  };
  const version = (number, description) =>
    zipOf({ 'dice/a.json': die('a', { description, params: { power: 2 } }) }, { version: number, settings });
  await install(page, version('1.0.0', 'Old {power}'));
  await page.getByLabel('Power', { exact: true }).fill('70');
  await page.keyboard.press('Enter');
  await shows(page.getByRole('log'), 'Power must be a number from 1 up to 9');
  await page.getByLabel('Power', { exact: true }).fill('7');
  await page.keyboard.press('Enter');
  await shows(card(page), 'Old 7');
  await pick(page, 'Add a pack', version('1.1.0', 'New {power}'));
  await shows(card(page), 'New 7');
  await page.reload();
  await page.getByRole('radio', { name: '1.0.0' }).click();
  await shows(card(page), 'Old 7');
  await button(page, 'Reset Power').click();
  await shows(card(page), 'Old 2');
});

test('each problem between packs has its way out', async () => {
  const page = await open();
  const named = (name, manifest, files = {}) => zipOf(files, { id: name.toLowerCase(), name, ...manifest });
  await install(page, named('Top', { dependencies: { base: '^1.0.0' } }));
  await pick(page, 'Add base', named('Base'));
  await shows(card(page, 'Top'), '1.0.0 On');
  await page.getByRole('switch', { name: 'Enable Base' }).click();
  await button(page, 'Switch on Base').click();
  await pick(page, 'Add a pack', named('Base', { version: '2.0.0' }));
  await button(page, 'Use Base 1.0.0').click();
  await shows(card(page, 'Top'), '1.0.0 On');

  await pick(page, 'Add a pack', named('Rival', { conflicts: { top: '*' } }));
  await button(page, 'Switch off Top').click();
  await shows(card(page, 'Rival'), '1.0.0 On');

  const money = (value) => ({
    'patches/a.json': { kind: 'modes', target: 'standard', merge: { money: value } },
  });
  await pick(page, 'Add a pack', [named('Poor', {}, money(1)), named('Rich', {}, money(99))]);
  await shows(card(page, 'Rich'), /rich loads later, and wins.*Sets money/);
  await button(page, 'Let Poor win').click();
  await shows(card(page, 'Poor'), 'poor loads later, and wins');
  await button(page, 'Load Poor earlier').click();
  await shows(card(page, 'Rich'), 'rich loads later, and wins');

  await pick(page, 'Add a pack', [
    named('Hen', { dependencies: { egg: '*' } }),
    named('Egg', { dependencies: { hen: '*' } }),
  ]);
  await shows(card(page, 'Egg'), /hen → egg → hen.*Add another version of Hen/);
});

test('a mod can be let win though another that needs it stands higher', async () => {
  const page = await open('#/mods');
  const money = (id, value) =>
    zipOf(
      { 'patches/a.json': { kind: 'modes', target: 'standard', merge: { money: value } } },
      { id, name: id },
    );
  const addon = zipOf({}, { id: 'addon', name: 'addon', dependencies: { core: '*' } });
  await pick(page, 'Add a pack', [addon, money('other', 1), money('core', 99)]);
  await button(page, 'Let core win').click();
  await shows(card(page, 'core'), 'core loads later, and wins');
});

test('an update that leaves another mod behind says so', async () => {
  const page = await open('#/mods');
  const old = zipOf({}, { id: 'old', name: 'Old', dependencies: { mod: '^1.0.0' } });
  await pick(page, 'Add a pack', [zipOf({}), old]);
  await shows(card(page, 'Old'), '1.0.0 On');
  await pick(page, 'Add a pack', zipOf({}, { version: '2.0.0' }));
  await page.getByText('Old no longer loads.').waitFor();
});

test('a profile takes its packs to another browser', async () => {
  const page = await open();
  await install(page, zipOf({ 'dice/a.json': die('a', { name: 'Far Die' }) }));
  await button(page, 'Save as a profile').click();
  await page.getByLabel('Name').fill('Friday');
  await page.keyboard.press('Enter');
  const file = await downloaded(page, 'Export Friday');

  const other = await open();
  await install(other, zipOf({}, { id: 'own', name: 'Own' }));
  await pick(other, 'Add a pack', file);
  await other.getByRole('button', { name: 'Friday', exact: true }).click();
  await shows(card(other), /On.*Far Die/);
  await shows(card(other, 'Own'), 'Off');
});

test('a share link shows what is inside, and installs only when told to', async () => {
  const page = await open('', { permissions: ['clipboard-read', 'clipboard-write'] });
  await install(page, zipOf({ 'dice/a.json': die('a', { name: 'Linked Die' }) }));
  await button(page, 'Copy a link to Mod').click();
  await shows(page.getByRole('log'), 'is copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await open(link);
  await shows(other.getByRole('dialog', { name: 'Install Mod?' }), 'Linked Die');
  await button(other, 'Cancel').click();
  await shows(other.getByRole('main'), 'No mods yet');
  await other.goto(link.slice(0, -30));
  await shows(other.getByRole('dialog'), 'The link is cut off');
  await other.goto(link);
  await button(other, 'Install').click();
  await shows(card(other), /On.*Linked Die/);
});

test('an address is fetched only when the player asks, and again for an update', async () => {
  const page = await open();
  const address = new URL('/mod.zip', page.url()).href;
  const answers = [
    { status: 404 },
    { body: '<!doctype html>' },
    ...['1.0.0', '2.0.0'].map((version) => ({ body: zipOf({}, { version }).buffer })),
  ];
  await page.route(address, (route) => route.fulfill(answers.shift()));
  await page.goto(`/#/fetch/${encodeURIComponent(address)}`);
  for (const cause of ['The server answered 404', 'not a zip file, but a web page', '1.0.0']) {
    await button(page, 'Fetch').click();
    await shows(page.getByRole('dialog'), cause);
  }
  await button(page, 'Install').click();
  await page.getByRole('link', { name: 'Update' }).click();
  await button(page, 'Fetch').click();
  await shows(page.getByRole('dialog'), 'takes the place of your Mod 1.0.0');
  await button(page, 'Install').click();
  await shows(card(page), '2.0.0 On');
});

test("a pack's image is drawn, its sound is played, and neither runs code or fetches", async () => {
  const page = await open('', { locale: 'de-AT' });
  const elsewhere = new URL('/leak', page.url()).href;
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.evaluate(
    () =>
      (HTMLMediaElement.prototype.play = async function () {
        window.played = this.src;
      }),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8" onload="fetch('${elsewhere}')">
    <image href="${elsewhere}"/><rect width="8" height="8" fill="red"/><script>fetch('${elsewhere}')</script></svg>`;
  await install(
    page,
    zipOf({
      'dice/a.json': die('a', {
        icon: 'assets/a.svg',
        sound: 'assets/a.wav',
        rules: [rule('roll', 'addMoney', { value: 1 })],
      }),
      'assets/a.svg': svg,
      'assets/a.wav': 'RIFF',
      'locales/de.json': { entries: { dice: { a: { name: 'Roter Würfel' } } } },
    }),
  );
  await button(page, 'Try Roter Würfel').click();
  const image = page.locator('.game-screen .game-icon[style*="data:image/svg"]').first();
  await image.waitFor();
  await button(page, /^Roll/).click();
  await expect.poll(() => page.evaluate(() => window.played)).toBe(`data:audio/wav;base64,${btoa('RIFF')}`);
  expect(asked).not.toContain(elsewhere);

  await page.goto('/#/mods');
  await page.getByRole('radio', { name: 'As written' }).click();
  await button(page, 'Try a').waitFor();
});

test('the player runs under a policy that forbids code made from text', async () => {
  const page = await open();
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(/script-src ([^;]*)/.exec(policy)[1]).toBe("'self' 'wasm-unsafe-eval'");
});

test('a mod is called installed only once it is stored', async () => {
  const page = await open('#/mods');
  await button(page, 'Add a pack').waitFor();
  // A transaction that goes on keeps the page's own write waiting.
  await page.evaluate(async () => {
    const [{ name }] = (await indexedDB.databases()).filter(({ name }) => name.includes('player'));
    const request = indexedDB.open(name);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const store = request.result.transaction('offered', 'readwrite').objectStore('offered');
    const hold = () => window.released || (store.count().onsuccess = hold);
    hold();
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...args) {
      window.isWriting ||= args[1] === 'readwrite';
      return transaction.apply(this, args);
    };
  });
  await install(page, zipOf({}));
  await page.waitForFunction(() => window.isWriting);
  expect(await page.getByText('is installed').count()).toBe(0);
  await page.evaluate(() => (window.released = true));
  await shows(page.getByRole('log'), 'is installed');
  await page.reload();
  await card(page).waitFor();
});
