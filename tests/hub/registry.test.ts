import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ENDPOINTS } from '../../runtime/play/hub-api.ts';
import { HubClient } from '../../runtime/play/hub-client.ts';
import { pipwright, scratch } from '../support/command.ts';
import { DATABASES, hubInProcess, newDatabase, pointedAt, signedUp } from '../support/hub.ts';
import { KEEP_ONE, die, packTexts, problemsOf, pack, scripted, zipOf } from '../support/packs.ts';

describe.each(DATABASES)('on the %s database', (kind) => {
  const folder = mkdtempSync(join(tmpdir(), 'pipwright-'));
  let [database, hub, ada, bo] = [];
  beforeAll(async () => {
    hub = await hubInProcess((database = await newDatabase(kind, folder)), { packSeconds: 12 });
    [ada, bo] = await Promise.all([signedUp(hub, 'First'), signedUp(hub, 'Second')]);
  }, 60_000);
  afterAll(async () => {
    await hub.close();
    rmSync(folder, { recursive: true });
  });
  const publish = (client, manifest, files = {}) => client.call('publish', {}, zipOf(files, manifest).buffer);
  const found = async (query) => (await ada.call('packs', query)).packs.map(({ id }) => id);
  const operate = (...words) =>
    pipwright(['hub', ...words, '--json', ...pointedAt(database).args], pointedAt(database));

  test('a pack is published, found by any start of its words, and downloaded by its hash', async () => {
    const files = {
      'dice/a.json': die('a', { name: 'Snowball' }),
      'README.md': '# Hi\0 <script>alert(1)</script>',
      'tests/a.json': { name: 'It', steps: [...KEEP_ONE, { expect: { 'turn.points': 100 } }] },
    };
    const manifest = { id: 'frost', name: 'Frost Würfel', description: '冰冷的骰子' };
    const { pack: ref, tests } = await publish(ada, manifest, files);
    await publish(bo, { id: 'cards', name: 'Frosty Cards', game: 'set' });
    expect(tests).toBe(1);
    expect(await found({ q: 'FRO' })).toEqual(['cards', 'frost']);
    for (const q of ['wurf frost', 'snowb', '骰子', 'first']) expect(await found({ q })).toEqual(['frost']);
    expect(await found({ q: 'frost', game: 'set' })).toEqual(['cards']);
    expect(await found({ q: "x%' or 1=1 --" })).toEqual([]);
    expect(await bo.call('pack', { id: 'frost' })).toMatchObject({
      pack: { owner: 'First' },
      readme: files['README.md'],
      entries: [{ name: 'Snowball' }],
    });
    expect((await bo.download(ref)).files).toEqual(pack(files, manifest).files);
  });

  test("a bad pack gets the validator's problems, and a failing test its message", async () => {
    const files = { 'dice/a.json': die('a', { rarity: 'comon' }) };
    await expect(publish(ada, {}, files)).rejects.toMatchObject({
      status: 422,
      problems: await problemsOf(pack(files)),
    });
    const failing = { 'tests/a.json': { name: 'It', steps: [{ expect: { 'run.money': 5 } }] } };
    await expect(publish(ada, {}, failing)).rejects.toThrow(/tests\/a\.json:\d+: It: .*run\.money/);
    await expect(ada.call('publish', {}, Buffer.from('hello'))).rejects.toMatchObject({
      problems: [{ code: 'unreadable-pack' }],
    });
    await expect(publish(ada, { id: 'lucky-dice' })).rejects.toMatchObject({
      problems: [{ code: 'duplicate-id' }],
    });
    await expect(ada.call('pack', { id: 'mod' })).rejects.toMatchObject({ status: 404 });
  });

  test('an id belongs to its first publisher, and a version never changes', async () => {
    await publish(ada, { id: 'mine' });
    await expect(publish(bo, { id: 'mine', version: '2.0.0' })).rejects.toMatchObject({ status: 403 });
    await expect(bo.call('withdraw', { id: 'mine', version: '1.0.0' })).rejects.toMatchObject({
      status: 403,
    });
    await expect(publish(ada, { id: 'mine', version: 'v1.0.0+b' })).rejects.toMatchObject({ status: 409 });
    await expect(publish(new HubClient(hub.url), { id: 'none' })).rejects.toMatchObject({ status: 401 });
  });

  test('of racing publishes, through one hub or two, one wins', async () => {
    const second = kind === 'embedded' ? hub : await hubInProcess(database);
    if (second !== hub) onTestFinished(second.close);
    const racers = [ada, new HubClient(second.url, ada.token), new HubClient(second.url, bo.token)];
    const results = await Promise.allSettled(
      racers.map((client, at) => publish(client, { id: 'race', name: `Racer ${at}` })),
    );
    const winners = results.flatMap(({ value }) => value ?? []);
    expect(winners).toHaveLength(1);
    expect(
      results
        .flatMap(({ reason }) => reason?.status ?? [])
        .every((status) => [403, 409, 429].includes(status)),
    ).toBe(true);
    expect((await ada.call('pack', { id: 'race' })).versions).toMatchObject([{ hash: winners[0].pack.hash }]);
  });

  test('a plan has the latest versions that suit every pack in it', async () => {
    for (const version of ['1.0.0', '1.5.0', '2.0.0', '3.0.0-beta'])
      await publish(ada, { id: 'base', version }, { 'dice/a.json': die('a') });
    await publish(ada, { id: 'middle', dependencies: { base: '^1.0.0' } });
    await publish(
      bo,
      { id: 'top', dependencies: { base: '*', middle: '*' } },
      { 'patches/a.json': { kind: 'dice', target: 'base:a', merge: { name: 'B' } } },
    );
    const plan = async (id) =>
      (await bo.call('plan', { id })).packs.map(({ id, version }) => `${id} ${version}`);
    expect(await plan('top')).toEqual(['top 1.0.0', 'base 1.5.0', 'middle 1.0.0']);
    expect(await plan('base')).toEqual(['base 2.0.0']);
    await publish(bo, { id: 'old', dependencies: { middle: '^1.0.0', base: '^1.0.0' } });
    await publish(ada, { id: 'middle', version: '1.1.0', dependencies: { base: '^2.0.0' } });
    expect(await plan('old')).toEqual(['old 1.0.0', 'middle 1.0.0', 'base 1.5.0']);
    expect(await plan('top')).toEqual(['top 1.0.0', 'base 2.0.0', 'middle 1.1.0']);
    await expect(publish(bo, { id: 'needy', dependencies: { absent: '*' } })).rejects.toMatchObject({
      problems: [{ code: 'missing-dependency' }],
    });
  });

  test('a withdrawn version is unlisted but can be had, and one that is taken down is gone', async () => {
    const first = await publish(ada, { id: 'gone' });
    const second = await publish(ada, { id: 'gone', version: '2.0.0' });
    await ada.call('withdraw', { id: 'gone', version: '2.0.0' });
    expect((await ada.call('packs', { ids: 'gone,absent' })).packs).toMatchObject([{ version: '1.0.0' }]);
    await ada.download(second.pack);
    expect(operate('take-down', 'gone', '1.0.0').status).toBe(0);
    expect(await found({ q: 'gone' })).toEqual([]);
    await expect(ada.download(first.pack)).rejects.toMatchObject({ status: 404 });
    await expect(publish(ada, { id: 'gone' })).rejects.toMatchObject({ status: 409 });
  });

  test('a name is taken once, and a token can be revoked by its owner or the operator', async () => {
    const guest = new HubClient(hub.url);
    await expect(guest.call('signUp', {}, { name: ' ＦIRST ' })).rejects.toMatchObject({ status: 409 });
    for (const name of ['', 'a\u202Eb', 'a\0b', 'x'.repeat(33), 7])
      await expect(guest.call('signUp', {}, { name })).rejects.toMatchObject({ status: 400 });
    const old = await signedUp(hub, '<b>Third');
    const renewed = new HubClient(hub.url, (await old.call('renewToken')).token);
    await expect(old.call('account')).rejects.toMatchObject({ status: 401 });
    expect(await renewed.call('account')).toEqual({ name: '<b>Third' });
    const { token } = operate('revoke', '<B>third').json();
    await expect(renewed.call('account')).rejects.toMatchObject({ status: 401 });
    await new HubClient(hub.url, token).call('account');
  });

  test('a stalled upload and a runaway pack hold up nobody else', async () => {
    const stalled = request(`${hub.url}api/packs`, {
      method: 'POST',
      headers: { authorization: `Bearer ${bo.token}`, 'content-length': 1_000 },
    });
    stalled.on('error', () => {}).write('PK');
    const steps = [{ roll: [1, 2, 2, 3, 4, 4] }, { expect: { 'run.ante': 1 } }];
    const tests = Array.from({ length: 9 }, (_, at) => [
      `tests/${at}.json`,
      { name: 'It', given: { dice: ['a'] }, steps },
    ]);
    const finished = [];
    const runaway = publish(
      ada,
      { id: 'slow' },
      {
        ...scripted('a', 'export default { roll() { new Array(4e9).indexOf(1); } };'),
        ...Object.fromEntries(tests),
      },
    ).catch((error) => finished.push(error.message));
    await Promise.all([publish(bo, { id: 'quick' }), ada.call('boards'), found({})]);
    finished.push('the others');
    await runaway;
    stalled.destroy();
    expect(finished).toEqual(['the others', 'Checking it took more than 12 seconds.']);
  });

  test('limits on size and rate are on by default', async () => {
    const strict = await hubInProcess(database, { rateFactor: undefined });
    onTestFinished(strict.close);
    const huge = request(`${strict.url}api/packs`, {
      method: 'POST',
      headers: { authorization: `Bearer ${bo.token}`, 'content-length': 2 ** 24 + 1 },
    });
    huge.on('error', () => {}).write('PK');
    expect((await once(huge, 'response'))[0].statusCode).toBe(413);
    huge.destroy();
    for (let count = 0; count < 10; count++) await signedUp(strict);
    await expect(signedUp(strict)).rejects.toMatchObject({
      status: 429,
      message: expect.stringMatching(/in \d+ seconds/),
    });
  });

  test('the OpenAPI description has every endpoint, and every shape that it refers to', async () => {
    const text = await (await fetch(`${hub.url}api/openapi.json`)).text();
    const { paths, components } = JSON.parse(text);
    expect(
      Object.values(paths)
        .flatMap(Object.values)
        .map(({ operationId }) => operationId)
        .sort(),
    ).toEqual(Object.keys(ENDPOINTS).sort());
    for (const [, name] of text.matchAll(/#\/components\/schemas\/(\w+)/g))
      expect(components.schemas).toHaveProperty(name);
  });
});

test('without a token or a hub, publish says what is missing', () => {
  const folder = scratch(packTexts({}));
  const publish = (PIPWRIGHT_TOKEN) =>
    pipwright(['publish', folder, '--hub', '127.0.0.1:1'], { env: { ...process.env, PIPWRIGHT_TOKEN } });
  expect(publish('')).toMatchObject({ status: 2, stderr: expect.stringContaining('Set PIPWRIGHT_TOKEN') });
  expect(publish('pw_a')).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot be reached') });
});
