import { reportOf } from '../../runtime/balance/report.ts';
import { LabService } from '../../runtime/balance/service.ts';

export function opened(reply) {
  if (!('value' in reply)) throw new Error(reply.refusal ?? reply.unloaded ?? reply.fault.message);
  return reply.value;
}

/** Does a job in this thread, as one worker would. */
export async function simulate(request, ...sources) {
  const service = new LabService();
  const versions = [{ label: 'it', sources }];
  const asked = { game: 'lucky-dice', seed: 'test', bot: 'fair', ...request };
  const { outline, goods } = opened(await service.load({ request: asked, versions, announces: false }));
  service.prepare(opened(await service.appraise(goods)));
  const tallies = opened(await service.play(1, asked.runs));
  const report = reportOf({ outline: { ...outline, versions }, tallies, seconds: 0 });
  const rows = (table) => report.sections.find(({ id }) => id === table).rows;
  return { report, rows, row: (table, name) => rows(table).find((row) => row.name === name) };
}
