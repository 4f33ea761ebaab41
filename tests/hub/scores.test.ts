import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createAccount } from '../../hub/store/accounts.ts';
import { openDatabase } from '../../hub/store/database.ts';
import { addScore, boardPage, ownEntry } from '../../hub/store/scores.ts';
import { readBundle, sourcesOf, zipIn } from '../../runtime/play/bundle.ts';
import { advance } from '../../runtime/play/replay.ts';
import { scratch } from '../support/command.ts';
import { DATABASES, hubInProcess, newDatabase, played, quickGame, signedUp } from '../support/hub.ts';
import { load } from '../support/packs.ts';

const library = await load();
const dicetrix = library.engine('dicetrix');
const EASY = { board: 'dicetrix.difficulty.easy' };

describe.each(DATABASES)('on the %s database', (kind) => {
  async function newHub(options) {
    const hub = await hubInProcess(await newDatabase(kind, scratch()), options);
    onTestFinished(hub.close);
    return hub;
  }

  test('the hub works the score out, keeps the best of each account, and gives its replay to anyone', async () => {
    const hub = await newHub();
    const [ada, bo] = [await signedUp(hub), await signedUp(hub)];
    const [short, long] = [quickGame(dicetrix, 'A', 100), quickGame(dicetrix, 'A', 400)];
    expect(await ada.call('submit', EASY, { ...short, result: { won: true, score: 1e9 } })).toMatchObject({
      score: short.result.score,
    });
    await ada.call('submit', EASY, long);
    await ada.call('submit', EASY, long);
    expect(await ada.call('submit', EASY, short)).toMatchObject({
      best: { rank: 1, score: long.result.score },
    });
    await expect(bo.call('submit', EASY, long)).rejects.toThrow('Another account has sent this very game');
    await bo.call('submit', EASY, quickGame(dicetrix, 'B', 0));

    const page = await bo.call('board', EASY);
    expect(page).toMatchObject({
      total: 2,
      entries: [{ name: ada.name }, { name: bo.name }],
      own: { rank: 2, score: 0 },
    });
    const bundle = await readBundle(new Blob([await bo.call('replay', { id: page.entries[0].replay })]));
    expect(bundle.runs[0].steps).toEqual(long.steps);
    expect(await sourcesOf(bundle.runs[0], (hash) => zipIn(bundle, hash))).toHaveLength(1);
  });

  test('a replay that does not count is refused with the reason', async () => {
    const ada = await signedUp(await newHub());
    const game = quickGame(dicetrix, 'A', 20);
    const other = { id: 'mod', version: '1.0.0', hash: 'a'.repeat(64) };
    for (const [change, reason] of [
      [{ steps: [...game.steps, { move: { type: 'drop' } }] }, /Move 22 is illegal/],
      [{ steps: [{ move: { type: 'fly' } }] }, /damaged/],
      [{ steps: [{ broken: 'dice/dicetrix:d4' }, ...game.steps] }, /switches an entry off/],
      [{ steps: game.steps.slice(0, -1) }, /not over/],
      [{ packs: [...game.packs, other] }, /with mods/],
      [{ packs: [other] }, /another version of dicetrix/],
      [{ setup: { ...game.setup, given: { ...game.setup.given, board: ['d6:1'] } } }, /its "board" differs/],
      [{ setup: { ...game.setup, given: { difficulty: 'dicetrix:zen' } } }, /its "difficulty" differs/],
      [{ format: 2 }, /later Pipwright/],
    ]) {
      await expect(ada.call('submit', EASY, { ...game, ...change })).rejects.toThrow(reason);
    }
    expect(await ada.call('board', EASY)).toMatchObject({ total: 0, entries: [] });
  });

  test('a daily takes its own seed until a day after it closes, and its places are then final', async () => {
    let time = Date.parse('2027-01-04T23:59:59Z');
    const ada = await signedUp(await newHub({ now: () => time }));
    const board = 'lucky-dice.daily.2027-01-05';
    const run = (seed) =>
      played(library.engine('lucky-dice'), 'lucky-dice', { seed, given: { mode: 'lucky-dice:two-face' } });
    const submit = (seed = 'DAILY 2027-01-05') => ada.call('submit', { board }, run(seed));
    await expect(submit()).rejects.toMatchObject({ status: 425, isPassing: true });
    time = Date.parse('2027-01-06T23:59:59Z');
    await expect(submit('LUCKY')).rejects.toThrow('wrong seed');
    await submit();
    expect(await ada.call('placements')).toEqual({ placements: [] });
    time += 1_000;
    await expect(submit()).rejects.toThrow('closed');
    expect(await ada.call('placements')).toEqual({ placements: [{ board, rank: 1, total: 1 }] });
  });

  test('Speed Demon and Endless take only runs that got there', async () => {
    const ada = await signedUp(await newHub());
    const lucky = library.engine('lucky-dice');
    const run = (mode, seed, choose) =>
      played(lucky, 'lucky-dice', { seed, given: { mode: `lucky-dice:${mode}` } }, choose);
    const find = (mode, won, choose) => {
      for (let seed = 0; ; seed++) {
        const game = run(mode, `${seed}`, choose);
        if (game.result.won === won) return game;
      }
    };
    const [fastest, endless] = [
      { board: 'lucky-dice.fastest.speed-demon' },
      { board: 'lucky-dice.endless.standard' },
    ];
    await expect(ada.call('submit', fastest, find('speed-demon', false))).rejects.toThrow('not won');
    const slow = find('speed-demon', true, (state, made) => (made < 7 ? { type: 'tick' } : lucky.bot(state)));
    expect(await ada.call('submit', fastest, slow)).toMatchObject({ score: 7 });

    const won = find('standard', true);
    await expect(ada.call('submit', endless, won)).rejects.toThrow('did not reach Endless');
    const steps = [...won.steps, { move: { type: 'endless' } }];
    const further = advance(lucky, { from: won, steps, botMoves: 10_000 });
    expect(await ada.call('submit', endless, { ...won, steps: further.steps })).toMatchObject({
      score: further.view.run.score,
    });
  });

  test('pages and ranks agree with sorting all the scores', async () => {
    const db = await openDatabase(await newDatabase(kind, scratch()));
    onTestFinished(() => db.destroy());
    const callers = [];
    for (let at = 10; at < 80; at++)
      callers.push({ id: `p${at}`, ...(await createAccount(db, `p${at}`, 0)) });
    const score = fc.oneof(fc.nat(3), fc.nat(5_000), fc.maxSafeNat(), fc.constant(Number.MAX_SAFE_INTEGER));
    const samples = await fc.sample(
      fc.array(fc.tuple(fc.nat(69), score), { minLength: 150, maxLength: 150 }),
      {
        seed: 9,
        numRuns: 2,
      },
    );

    for (const [round, unit] of ['points', 'seconds'].entries()) {
      const sent = samples[round];
      await Promise.all(
        sent.map(([who, score], at) =>
          addScore(
            db,
            callers[who],
            { board: unit, score, unit, final: null, replay: `${unit}${at}`, run: '' },
            at,
          ),
        ),
      );
      const sign = unit === 'points' ? -1 : 1;
      const best = new Map(sent.toSorted((a, b) => sign * (b[1] - a[1])));
      const rankOf = (score) => 1 + [...best.values()].filter((other) => sign * other < sign * score).length;

      const entries = [];
      for (let page = {}; entries.length === 0 || page.next; entries.push(...page.entries)) {
        page = await boardPage(db, unit, page.next);
        expect(page.total).toBe(best.size);
      }
      expect(entries.map(({ score, rank }) => [score, rank])).toEqual(
        [...best.values()].sort((a, b) => sign * (a - b)).map((score) => [score, rankOf(score)]),
      );
      for (const [who, score] of best)
        expect(await ownEntry(db, unit, callers[who])).toMatchObject({ score, rank: rankOf(score) });
    }
  });
});
