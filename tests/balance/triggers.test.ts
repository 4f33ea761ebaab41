import { expect, test } from 'vitest';
import { LabService } from '../../runtime/balance/service.ts';
import { briefed } from '../support/lab.ts';

test('what fires just after the players of a duel change places is counted', async () => {
  const service = new LabService();
  const request = {
    game: 'lucky-dice',
    runs: 20,
    seed: 'duel',
    bot: 'careless',
    starts: ['bot-duel'],
    holding: ['thiefs-die'],
  };
  await service.load({ request, versions: [{ label: 'shipped', sources: [] }] });
  service.prepare([]);
  const { value } = await service.play(1, request.runs);
  const [[, runsInWhichItFired]] = value[0].tables.triggers['dice/lucky-dice:thiefs-die'];
  expect(Number(runsInWhichItFired)).toBeGreaterThan(0);
});

test('a rule that changes the scoring table fires in every turn, though the table is the same', async () => {
  const { service } = await briefed(
    { game: 'lucky-dice', runs: 1, seed: 'steady', bot: 'strong', holding: ['ace-affinity'] },
    [],
  );
  const [{ tables }] = (await service.play(1, 1)).value;
  const turns = Number(tables.runs[''][3][1]);
  const perMille = Number(tables.triggers['trainings/lucky-dice:ace-affinity'][1][1]);
  expect(turns).toBeGreaterThan(5);
  // It is still in play after the last turn.
  expect(perMille).toBe(Math.round((1_000 * turns) / (turns + 1)));
});
