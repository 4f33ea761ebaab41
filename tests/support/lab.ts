import { reportOf } from '../../runtime/balance/report.ts';
import { LabService } from '../../runtime/balance/service.ts';

export function opened(reply) {
  if (!('value' in reply)) throw new Error(reply.refusal ?? reply.unloaded ?? reply.fault.message);
  return reply.value;
}

/** A worker's service in this thread, ready to play. */
export async function briefed(request, sources) {
  const service = new LabService();
  const versions = [{ label: 'it', sources }];
  const { outline, goods } = opened(await service.load({ request, versions, announces: false }));
  const appraised = opened(await service.appraise(goods));
  service.prepare(appraised);
  return { service, appraised, outline: { ...outline, versions } };
}

/** Does a job in this thread, as one worker would. */
export async function simulate(request, ...sources) {
  const asked = { game: 'lucky-dice', seed: 'test', bot: 'fair', ...request };
  const { service, outline } = await briefed(asked, sources);
  const tallies = opened(await service.play(1, asked.runs));
  const report = reportOf({ outline, tallies, seconds: 0 });
  const rows = (table) => report.sections.find(({ id }) => id === table).rows;
  return { report, rows, row: (table, name) => rows(table).find((row) => row.name === name) };
}
