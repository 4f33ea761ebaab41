import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { HubClient } from '../../runtime/play/hub-client.ts';
import { pipwright, scratch } from '../support/command.ts';
import { DATABASES, hubProcess, newDatabase, quickGame, signedUp } from '../support/hub.ts';
import { die, load, packTexts, zipOf } from '../support/packs.ts';

const dicetrix = (await load()).engine('dicetrix');
const EASY = { board: 'dicetrix.difficulty.easy' };

async function started(database) {
  const hub = await hubProcess(database);
  onTestFinished(() => hub.stop('SIGKILL'));
  return hub;
}

describe.each(DATABASES)('on the %s database', (kind) => {
  test('a hub that is killed in the middle of writes keeps all that it acknowledged, and no half of anything', async () => {
    const database = await newDatabase(kind, scratch());
    const [tried, published, scored] = [[], [], []];
    for (const extra of [0, 13, 37]) {
      const hub = await started(database);
      const enough = published.length + 2;
      const untilKilled = async (work) => {
        const error = await (async () => {
          for (;;) await work(await signedUp(hub));
        })().catch((error) => error);
        expect(error.message).toMatch(/cannot be reached/);
      };
      const publishing = untilKilled(async (client) => {
        const id = `pack-${tried.push(`pack-${tried.length + 1}`)}`;
        await client.call('publish', {}, zipOf({ 'dice/a.json': die('a') }, { id }).buffer);
        published.push(id);
      });
      const scoring = [1, 2, 3].map(() =>
        untilKilled(async (client) => {
          await client.call('submit', EASY, quickGame(dicetrix, client.name, 3));
          scored.push(client.token);
        }),
      );
      await expect
        .poll(() => published.length, { timeout: 40_000, interval: 5 })
        .toBeGreaterThanOrEqual(enough);
      await sleep(extra);
      await Promise.all([hub.stop('SIGKILL'), publishing, ...scoring]);
    }

    const { url } = await started(database);
    const guest = new HubClient(url);
    const listed = (await guest.call('packs')).packs;
    expect(listed.map(({ id }) => id)).toEqual(expect.arrayContaining(published));
    for (const id of tried) {
      const page = await guest.call('pack', { id }).catch(() => undefined);
      expect(page?.pack).toEqual(listed.find((pack) => pack.id === id));
      if (page) await guest.download(page.pack);
    }
    expect(scored.length).toBeGreaterThan(0);
    for (const token of scored)
      expect((await new HubClient(url, token).call('board', EASY)).own).toBeDefined();
    let [page, count] = [{}, 0];
    do count += (page = await guest.call('board', { ...EASY, after: page.next })).entries.length;
    while (page.next);
    expect(page.total).toBe(count);
  }, 180_000);

  test('a hub that is told to stop finishes what it has begun, and logs no token', async () => {
    const hub = await started(await newDatabase(kind, scratch()));
    const ada = await signedUp(hub);
    const uploads = [1, 2].map(() => ada.call('publish', {}, zipOf({}).buffer));
    // One is turned away because the other has begun.
    await expect(Promise.race(uploads)).rejects.toMatchObject({ status: 429 });
    expect(await hub.stop()).toEqual([0, null]);
    expect(await Promise.any(uploads)).toMatchObject({ pack: { id: 'mod' } });
    expect(hub.log().slice(-2)).toMatchObject([
      { method: 'POST', path: '/api/packs', status: 200 },
      { message: 'stopped' },
    ]);
    expect(JSON.stringify(hub.log())).not.toContain(ada.token);
  });
});

test('the command signs up, publishes and withdraws, and a backup made meanwhile serves the same', async () => {
  const folder = scratch();
  const [data, copy] = [join(folder, 'hub.db'), join(folder, 'copy.db')];
  const { url } = await started(data);
  const { token } = pipwright(['sign-up', 'First', '--hub', url, '--json']).json();
  const run = (...args) =>
    pipwright(args, {
      env: { ...process.env, PIPWRIGHT_HUB: url, PIPWRIGHT_TOKEN: token, DATABASE_URL: '' },
    });
  expect(run('publish', scratch(packTexts({ 'dice/a.json': '{' })))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/dice\/a\.json:1:\d+: error/),
  });
  expect(run('publish', 'content/examples/night-sky')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Published night-sky 1.0.0'),
  });
  expect(run('hub', 'backup', copy, '--data', data).status).toBe(0);
  expect(run('withdraw', 'night-sky', '1.0.0').status).toBe(0);
  expect((await new HubClient(url).call('packs')).packs).toEqual([]);
  expect((await new HubClient((await started(copy)).url).call('packs')).packs).toMatchObject([
    { id: 'night-sky' },
  ]);
  expect(readFileSync(copy).includes(token)).toBe(false);
});
