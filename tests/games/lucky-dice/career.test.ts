import { describe, expect, test } from 'vitest';
import { openBoards } from '../../../runtime/play/boards.ts';
import { advance } from '../../../runtime/play/replay.ts';
import { NOW, at, career, engine, library, own, start } from '../../support/career.ts';
import { die, loadClean, pack, rule } from '../../support/packs.ts';

const STARS = `currencies/${own('stars')}`;

/** The totals after these deeds, each id taken once. */
function totalsOf(deeds) {
  const totals = {};
  for (const { gains } of new Map(deeds.map((deed) => [deed.id, deed])).values())
    for (const [name, gain] of Object.entries(gains)) totals[name] = (totals[name] ?? 0) + gain;
  return totals;
}

describe('events', () => {
  const events = (time) => career.lounge(at(time)).events;

  test('each weekday has its rule, and each weekend the next type', () => {
    const days = [4, 5, 6, 7, 8, 9, 10].map(
      (day) => events(`2027-01-${String(day).padStart(2, '0')}T12:00Z`)[0].mode.name,
    );
    expect(days).toEqual([
      'Manic Monday',
      'Two-Face',
      'Wild',
      'Thrifty',
      'Farkle Friday',
      'Stacked',
      'Funday',
    ]);
    const weeks = ['01', '08', '15', '22', '29'].map((day) => events(`2027-01-${day}T12:00Z`)[1].mode.name);
    expect(weeks).toEqual(['Marathon', 'Specialist', 'Boss Rush', 'Collector', 'Marathon']);
  });

  test.each([
    ['2026-12-31T23:59:59.999Z', 'Thrifty', ['daily.2026-12-31']],
    ['2027-01-01T00:00:00.000Z', 'Farkle Friday', ['daily.2027-01-01', 'weekly.2027-01-01']],
    ['2027-01-03T23:59:59.999Z', 'Funday', ['daily.2027-01-03', 'weekly.2027-01-01']],
    ['2027-01-04T00:00:00.000Z', 'Manic Monday', ['daily.2027-01-04']],
    ['2028-01-01T13:00:00+14:00', 'Farkle Friday', ['daily.2027-12-31', 'weekly.2027-12-31']],
    ['2028-01-01T13:00:00-12:00', 'Funday', ['daily.2028-01-02', 'weekly.2027-12-31']],
    ['2028-02-29T12:00:00Z', 'Two-Face', ['daily.2028-02-29']],
  ])('at %s the rule is %s, and %j are open', (time, name, ids) => {
    expect(events(time)[0].mode.name).toBe(name);
    const open = openBoards(library, Date.parse(time)).filter(({ closes }) => closes);
    expect(open.map(({ id }) => id)).toEqual(ids.map((id) => `lucky-dice.${id}`));
  });

  test('a daily is the same run whatever the player has, and can be tried once', () => {
    const id = 'daily.2027-01-05';
    const rich = at(NOW, { [`bonuses/${own('nest-egg')}`]: 1 });
    const [first, second] = [start(at(NOW), id), start(rich, id, { bonuses: [own('nest-egg')] })];
    expect(first.start).toEqual(second.start);
    expect(first.start).toMatchObject({ seed: 'DAILY 2027-01-05', given: { mode: own('two-face') } });
    expect(career.isFair(id)).toBe(true);
    expect(start(at(NOW, totalsOf(first.deeds)), id)).toMatch(/no attempt left/);
    expect(start(at('2027-01-06T00:00Z'), id)).toMatch(/not open/);
    expect(start(at(NOW), own('two-face'))).toMatch(/cannot be played/);
  });

  test('a weekly has three free attempts, and then costs a Ticket', () => {
    const tickets = `currencies/${own('tickets')}`;
    const deeds = [{ id: 'gift', gains: { [tickets]: 1 } }];
    const attempt = () => start(at('2027-01-09T12:00Z', totalsOf(deeds)), 'weekly.2027-01-08');
    const left = [1, 2, 3, 4].map(() => deeds.push(...attempt().deeds) && totalsOf(deeds)[tickets]);
    expect(left).toEqual([1, 1, 1, 0]);
    expect(attempt()).toMatch(/Tickets: it costs 1, and you have 0/);
  });

  test.each([
    [1, 1, 'First place in Daily 2027-01-05: Coins +100'],
    [2, 200, 'Top 1% in Daily 2027-01-05: Coins +50, Legendary Packs +1'],
    [3, 200, 'Top 10% in Daily 2027-01-05: Coins +30, Rare Packs +1'],
    [100, 200, 'Top 50% in Daily 2027-01-05: Coins +15, Tickets +2'],
    [101, 200, undefined],
  ])('place %i of %i pays %s', (rank, total, text) => {
    const deeds = career.due(at(NOW), [{ board: 'daily.2027-01-05', rank, total }]);
    expect(deeds[0]?.text).toBe(text);
    const crown = career
      .lounge(at(NOW, totalsOf(deeds)))
      .cosmetics.find(({ name }) => name === 'Daily Crown');
    expect(crown.lock === null).toBe(rank === 1);
  });

  test('a button that shows no price buys no attempt', () => {
    const id = 'weekly.2027-01-08';
    const standing = at('2027-01-09T12:00Z', { [`attempts ${id}`]: 9, [`currencies/${own('tickets')}`]: 9 });
    expect(start(standing, id)).toHaveProperty('start');
    expect(career.grant(standing, { start: id, choices: {}, again: true })).toBe(
      'You have no free attempt left.',
    );
  });
});

describe('progress', () => {
  test('the unlock shop has the listed prices', () => {
    const prices = Object.fromEntries(
      career.lounge(at(NOW)).shop.map(({ name, lock }) => [name, lock.price[0].amount]),
    );
    expect(prices).toMatchObject({
      'Lucky Seven': 5,
      'Chaos Die': 10,
      'Golden Die': 25,
      'Pocket Money': 3,
      'Nest Egg': 10,
      'Packed Lunch': 12,
      'No Interest': 5,
      'Boss Rush': 20,
    });
  });

  test('a die is drawn only once it is bought', () => {
    const buy = { buy: `dice/${own('lucky-seven')}` };
    expect(career.grant(at(NOW, { [STARS]: 4 }), buy)).toBe('Stars: it costs 5, and you have 4.');
    const totals = totalsOf([
      { id: 'gift', gains: { [STARS]: 5 } },
      ...career.grant(at(NOW, { [STARS]: 5 }), buy).deeds,
    ]);
    expect(totals[STARS]).toBe(0);
    const isSold = (standing) => {
      const given = { ...start(standing, own('standard')).start.given, shop: [], money: 1e6 };
      const state = engine.start({ seed: '', given });
      return Array.from({ length: 300 }).some(
        () =>
          !engine.apply(state, { type: 'reroll' }) &&
          state.shop.offers.some(({ entry }) => entry === own('lucky-seven')),
      );
    };
    expect([isSold(at(NOW)), isSold(at(NOW, totals))]).toEqual([false, true]);
  });

  test('a won run pays its Stars once, however often it is harvested, and again in another run', () => {
    const state = engine.start({
      seed: '',
      given: { achievements: true, ante: 8, boss: own('the-fog'), target: 200, score: 199 },
    });
    engine.apply(state, { type: 'roll' }, { forced: [1, 2, 2, 3, 4, 4] });
    for (const move of [{ type: 'keep', faces: [1] }, { type: 'bank' }]) engine.apply(state, move);
    const harvest = (id) => career.harvest(state, { id, start: own('standard') });
    expect(totalsOf([...harvest('A'), ...harvest('A')])).toMatchObject({
      [STARS]: 5 + 4,
      'total wins': 1,
      'total found': 1,
    });
    expect(totalsOf([...harvest('A'), ...harvest('B')])).toMatchObject({
      [STARS]: 18,
      'total wins': 2,
      'total found': 1,
      [`achievements/${own('minimalist')}`]: 1,
    });
  });

  test('a choice that is locked, gone or too dear is left out of a run', () => {
    const totals = { [`bonuses/${own('nest-egg')}`]: 1, [`currencies/${own('rare-packs')}`]: 1 };
    const choices = {
      deck: 'gone:deck',
      level: own('hard'),
      bonuses: ['nest-egg', 'pocket-money', 'rare-prize', 'legendary-prize'].map(own),
    };
    const {
      deeds,
      start: { given },
    } = start(at(NOW, totals), own('standard'), choices);
    expect([given.deck, given.level, given.bonuses]).toEqual([
      undefined,
      own('normal'),
      [own('nest-egg'), own('rare-prize')],
    ]);
    expect(totalsOf(deeds)).toEqual({ [`currencies/${own('rare-packs')}`]: -1 });
  });

  test('the fiftieth discovery makes a Collector', () => {
    expect(
      [49, 50].map((found) => career.due(at(NOW, { 'total found': found }), []).map(({ text }) => text)),
    ).toEqual([[], ['Collector']]);
  });

  test('a mod adds a challenge, an event, an unlock, an achievement and a skin, and a rename loses none', async () => {
    const files = (id, formerIds) => ({
      'modes/a.json': { id: 'a', name: 'Mine', like: 'standard', group: 'challenge' },
      'events/a.json': {
        id: 'a',
        name: 'Mine',
        from: '2027-01-05',
        every: 2,
        lasts: 1,
        modes: ['a'],
        attempts: 1,
      },
      'dice/a.json': die('a', { unlock: { achievement: id } }),
      'achievements/a.json': {
        id,
        formerIds,
        name: 'Rolled',
        reward: { stars: 7 },
        rules: [rule('blindStart', 'achieve')],
      },
      'cosmetics/a.json': { id: 'a', name: 'Mine', slot: 'dice', color: '#ffffff', trim: '#000000' },
    });
    const [before, after] = [
      await loadClean(pack(files('old'))),
      await loadClean(pack(files('new', ['old']))),
    ];
    const harvest = (from) => {
      const { given } = start(at(NOW), 'mod:a.2027-01-05', {}, from.career('lucky-dice')).start;
      return from
        .career('lucky-dice')
        .harvest(from.engine('lucky-dice').start({ seed: '', given }), { id: 'A', start: '' });
    };
    const standing = at(NOW, totalsOf(harvest(before)));
    expect(career.lounge(standing).purse[0]).toMatchObject({ name: 'Stars', amount: 7 });
    expect(start(at(NOW), 'mod:a', {}, after.career('lucky-dice')).start.given.locked).toContain('mod:a');
    expect(start(standing, 'mod:a', {}, after.career('lucky-dice')).start.given.locked).not.toContain(
      'mod:a',
    );
    expect(harvest(after)[0].formerIds).toEqual([harvest(before)[0].id]);
    expect(after.career('lucky-dice').lounge(standing).cosmetics.at(-1)).toMatchObject({
      name: 'Mine',
      lock: null,
    });
  });

  test('a repeating achievement pays in each run of a Marathon', () => {
    const from = { setup: { seed: 'm', given: { mode: own('marathon'), achievements: true } } };
    const { state } = advance(engine, { from, steps: [], botMoves: 20_000 });
    const deeds = career.harvest(state, { id: 'run', start: own('marathon') });
    const counts = Object.entries(totalsOf(deeds)).filter(([name]) => name.startsWith('achievements/'));
    expect(Math.max(...counts.map(([, count]) => count))).toBeGreaterThan(1);
    for (const [address, count] of counts)
      if (!library.entries.get(address).data.repeats) expect(count).toBe(1);
  });
});
