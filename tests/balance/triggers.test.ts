import { expect, test } from 'vitest';
import { LabService } from '../../runtime/balance/service.ts';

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
