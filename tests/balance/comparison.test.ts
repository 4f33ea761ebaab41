import { expect, test } from 'vitest';
import { shippedFiles } from '../../content/index.ts';
import { LabService } from '../../runtime/balance/service.ts';
import { opened } from '../support/lab.ts';
import { die, pack, rule } from '../support/packs.ts';

const FIRE = 'dice/lucky-dice:fire-die';
const SHIPPED = [FIRE, 'dice/lucky-dice:ice-die', 'consumables/lucky-dice:farkle-shield'];
const GOODS = [...SHIPPED, 'dice/mod:snob'];
const patch = (kind, target, change) => ({ 'patches/it.json': { kind, target, ...change } });
const snob = (mult) => ({
  'dice/snob.json': die('snob', {
    rules: [rule('score', 'addMult', { value: mult }, 'keep.faces.length == 1 && keep.tablePoints > 100')],
  }),
});

/** A job with a version for each mod. `worths` has those of each version in turn. */
async function job(mods, goods) {
  const service = new LabService();
  const request = { game: 'lucky-dice', runs: 1, seed: 'test', bot: 'fair' };
  const versions = mods.map((files) => ({ label: '', sources: [pack(files)] }));
  const loaded = opened(await service.load({ request, versions }));
  const appraised = opened(await service.appraise(goods ?? loaded.goods));
  service.prepare(appraised);
  return { service, appraised, worths: mods.map((_, at) => appraised.map(({ worths }) => worths[at])) };
}

const ghosts = {
  'rarities/never.json': {
    ...JSON.parse(shippedFiles('lucky-dice')['rarities/common.json']),
    id: 'never',
    rank: 9,
    weight: 0,
  },
  ...Object.fromEntries(
    ['a', 'b'].map((id) => [
      `dice/${id}.json`,
      die(id, { rarity: 'never', rules: [rule('score', 'addMult', { value: 1 })] }),
    ]),
  ),
};

test('dice that nobody can get change no run of a comparison', async () => {
  const { service } = await job([{}, ghosts]);
  const [before, { tables }] = opened(await service.play(1, 100));
  expect(tables.digest).toEqual(before.tables.digest);
  expect(tables.changes['']).toEqual(Array(3).fill([100, '0', '0']));
});

test("a mod's dice leave the worths of the others alone, in separate jobs too", async () => {
  expect((await job([ghosts], SHIPPED)).worths).toEqual((await job([{}], SHIPPED)).worths);
});

test('a shipped die that is removed changes only the trials that it was in', async () => {
  const trialsWith = async (files) => (await job([files], [FIRE])).appraised[0].trials;
  const [before, after] = [
    await trialsWith({}),
    await trialsWith(patch('dice', 'cursed-die', { remove: true })),
  ];
  const changed = after.filter(({ value }, at) => value !== before[at].value);
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.length).toBeLessThan(8);
});

test('a change that only gives the trials other luck leaves the bot as it was, but for an entry that changed', async () => {
  const boss = JSON.parse(shippedFiles('lucky-dice')['bosses/the-curse.json']);
  const after = { ...snob(2), 'bosses/twin.json': { ...boss, id: 'twin' } };
  const [alone] = (await job([after], GOODS)).worths;
  const [first, second] = (await job([snob(1), after], GOODS)).worths;
  expect(alone.slice(0, -1)).not.toEqual(first.slice(0, -1));
  expect(second).toEqual([...first.slice(0, -1), alone.at(-1)]);
});

test('an entry that a change elsewhere makes much better gets its new worth', async () => {
  const after = { ...snob(20), ...patch('combinations', 'single-1', { merge: { points: 110 } }) };
  const [[alone]] = (await job([after], ['dice/mod:snob'])).worths;
  const [[first], [second]] = (await job([snob(20), after], ['dice/mod:snob'])).worths;
  expect(alone).toBeGreaterThan(first + 3);
  expect(second).toBe(alone);
});

test('an entry that changed gets its new worth, however little that is from the old', async () => {
  const after = patch('dice', 'fire-die', { merge: { params: { mult: 0.6 } } });
  const [[alone]] = (await job([after], [FIRE])).worths;
  const [[first], [second]] = (await job([{}, after], [FIRE])).worths;
  expect(second).not.toBe(first);
  expect(second).toBe(alone);
});
