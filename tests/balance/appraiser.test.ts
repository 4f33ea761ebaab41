import { expect, test } from 'vitest';
import { LabService } from '../../runtime/balance/service.ts';
import { opened } from '../support/lab.ts';
import { die, pack, rule, scripted } from '../support/packs.ts';

const GOODS = ['dice/mod:plain', 'dice/mod:coded', 'dice/lucky-dice:fire-die', 'consumables/mod:charm'];
const plain = (fields) =>
  die('plain', {
    params: { mult: 1 },
    rules: [rule('score', 'addMult', { value: 'params.mult' })],
    ...fields,
  });
const patch = (kind, target, merge) => ({ 'patches/it.json': { kind, target, merge } });

const FILES = {
  'dice/plain.json': plain(),
  ...scripted(
    'coded',
    "import { BONUS } from './bonus.js'; export default { score(_, fx) { fx.addPoints(BONUS); } };",
  ),
  'scripts/bonus.js': 'export const BONUS = 50;',
  // Nothing holds this die. It comes into play only where the bot tries the charm.
  'pools/hidden.json': { id: 'hidden', name: 'Hidden', color: '#888888' },
  'dice/spirit.json': die('spirit', { pool: 'hidden', rules: [rule('score', 'addMult', { value: -1 })] }),
  'consumables/charm.json': {
    id: 'charm',
    name: 'Charm',
    rarity: 'common',
    when: ['roll'],
    rules: [rule('use', 'gain', { kind: 'dice', entry: 'spirit' })],
  },
};

async function appraise(versions, earlier) {
  const service = new LabService();
  const request = { game: 'lucky-dice', runs: 1, seed: 'test', bot: 'fair' };
  opened(
    await service.load({
      request,
      versions: versions.map((files) => ({ label: '', sources: [pack(files)] })),
    }),
  );
  return opened(await service.appraise(GOODS, earlier));
}

const before = await appraise([FILES]);
const earlier = before.map(({ trials }) => trials);
const playedAgain = (goods) =>
  goods.flatMap(({ trials }, good) => trials.filter((trial, at) => trial !== earlier[good][at])).length;
const ALL = earlier.flat().length;

test('the same packs need no trial again', async () => {
  const again = await appraise([FILES], earlier);
  expect(again).toEqual(before);
  expect(playedAgain(again)).toBe(0);
});

test.each([
  ['a param', 'some', { 'dice/plain.json': plain({ params: { mult: 6 } }) }],
  ['a module that a script imports', 'some', { 'scripts/bonus.js': 'export const BONUS = 900;' }],
  [
    'a die that the bot only tried',
    'some',
    {
      'dice/spirit.json': die('spirit', { pool: 'hidden', rules: [rule('score', 'addMult', { value: 50 })] }),
    },
  ],
  ['a boss', 'some', patch('bosses', 'the-house', { rules: [rule('score', 'addMult', { value: -1 })] })],
  ['a combination', 'all', patch('combinations', 'single-1', { points: 400 })],
  [
    'the first rule of a blind',
    'all',
    patch('blinds', 'small-blind', { rules: [rule('score', 'addMult', { value: 3 })] }),
  ],
  ['the turns of a blind', 'all', patch('blinds', 'big-blind', { turns: 2 })],
  [
    'the bosses of a tier',
    'all',
    {
      'bosses/wall.json': {
        id: 'wall',
        name: 'wall',
        tier: 3,
        rules: [rule('score', 'multiply', { value: 0 })],
      },
    },
  ],
])(
  'after a change to %s, %s trials are played again, to the worths of a fresh start',
  async (_, share, change) => {
    const files = { ...FILES, ...change };
    const [fresh, reused, both] = [
      await appraise([files]),
      await appraise([files], earlier),
      await appraise([FILES, files]),
    ];
    expect(fresh.map(({ worths }) => worths)).not.toEqual(before.map(({ worths }) => worths));
    expect(reused).toEqual(fresh);
    expect(both.map(({ trials }) => trials)).toEqual(fresh.map(({ trials }) => trials));
    if (share === 'all') expect(playedAgain(reused)).toBe(ALL);
    else expect(playedAgain(reused)).toBeLessThan(ALL * 0.75);
  },
);
