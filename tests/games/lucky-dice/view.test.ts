import { expect, test } from 'vitest';
import { readSource } from '../../../cli/read-source.ts';
import { loadClean } from '../../support/packs.ts';

const engine = (await loadClean(await readSource('content/examples/curiosity-shop'))).engine('lucky-dice');
const shipped = (...ids) => ids.map((id) => `lucky-dice:${id}`);

function viewAfter(given, ...steps) {
  const state = engine.start({ seed: 'view', given: { target: 90_000, ...given } });
  for (const [move, forced] of steps) expect(engine.apply(state, move, { forced })).toBeUndefined();
  return engine.view(state, []);
}

const ROLL = [{ type: 'roll' }, [1, 5, 2, 2, 3, 4]];
const KEEP = [{ type: 'keep', faces: [1] }];

test('an item shows its current numbers', () => {
  const [acorn] = viewAfter({ dice: ['curiosity-shop:acorn'] }, ROLL, KEEP, [{ type: 'bank' }]).dice;
  expect(acorn).toMatchObject({
    description: '+20 points. It grows by 10 with each bank.',
    counter: { value: 20, label: 'points' },
  });
});

test('links join the dice that copy or adjust each other, and no others', () => {
  const { dice, links } = viewAfter({
    dice: shipped('golden-ace', 'fire-die', 'amplifier-die', 'triple-crown', 'mirror-die'),
  });
  const nameOf = (uid) => dice.find((die) => die.uid === uid).name;
  expect(links.map(({ from, to }) => `${nameOf(from)} > ${nameOf(to)}`)).toEqual([
    'Amplifier Die > Golden Ace',
    'Amplifier Die > Triple Crown',
    'Amplifier Die > Mirror Die',
    'Mirror Die > Triple Crown',
  ]);
});

test('an offer names the held dice that it would work with', () => {
  const { shop } = viewAfter({
    dice: shipped('fire-die', 'ice-die', 'chain-die'),
    shop: shipped('storm-die', 'perfectionist', 'coin-die'),
  });
  expect(shop.offers.map(({ partners }) => partners)).toEqual([
    ['Chain Die'],
    ['Fire Die', 'Ice Die', 'Chain Die'],
    [],
  ]);
});

test('each keep says what the next roll risks, and whether it could be banked', () => {
  const { keeps } = viewAfter({ boss: 'lucky-dice:the-miser' }, ROLL);
  expect(keeps.map(({ then }) => [then.hand, Math.round(then.farkleChance * 7776)])).toEqual([
    [4, 204 * 6],
    [5, 600],
    [5, 600],
  ]);
  expect(keeps[0].then.bankRefusal).toBe('The Miser: You need 500 points to bank.');
});

test("the chance of a Farkle follows a mod's own idea of one", () => {
  const roll = [{ type: 'roll' }, [1, 1, 1, 2, 3, 4]];
  const { outlook } = viewAfter({ dice: ['curiosity-shop:superstitious-die'] }, roll, [
    { type: 'keep', faces: [1, 1, 1] },
  ]);
  // Of the 21 rolls of three dice that add up to 13, 15 would otherwise score.
  expect(outlook.farkleChance).toBeCloseTo((60 + 15) / 216, 12);
});

test('a keep that is left to chance shows the same average whatever the seed', () => {
  const worths = ['a', 'b'].map((seed) => {
    const state = engine.start({ seed, given: { boss: 'lucky-dice:the-chaos-lord' } });
    engine.apply(state, ROLL[0], { forced: ROLL[1] });
    return engine.view(state, []).keeps.map(({ worth }) => worth);
  });
  expect(worths[0]).toEqual(worths[1]);
  expect(worths[0].map(({ certain }) => certain)).toEqual([false, false, false]);
});
