import { loadClean } from './packs.ts';

export const library = await loadClean();
export const [engine, career] = [library.engine('lucky-dice'), library.career('lucky-dice')];
export const own = (id) => `lucky-dice:${id}`;
export const at = (time, totals = {}) => ({ totals, time: Date.parse(time), unlockAll: false });
export const NOW = '2027-01-05T12:00Z';
export const start = (standing, key, choices = {}, from = career) =>
  from.grant(standing, { start: key, choices });
