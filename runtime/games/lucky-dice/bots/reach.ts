import type { Playable } from '../../../effects/program.ts';
import { withReferred } from '../../game.ts';
import { inItsPlace } from '../blind.ts';
import type { Content } from '../content.ts';

/** The kinds that a mode decides on. Any run can meet the others. */
const BY_MODE = ['antes', 'blinds', 'bosses'];

/** Tells which entries a run of this mode can meet before it is won. */
export function reachOf(content: Content, { key }: Playable): (entry: Playable) => boolean {
  const mode = content.figures(key);
  const antes = mode.antes.map((ante) => content.get('antes', ante));
  const bosses = antes.flatMap(({ linked }) =>
    linked.blinds
      .filter(({ blind }) => content.get('blinds', blind).linked.boss)
      .flatMap(({ boss }) => boss ?? content.bossesOf(linked.bossTier)),
  );
  const met = [...new Set(bosses)].map((boss) => content.get('bosses', inItsPlace({ content, mode }, boss)));
  const found = withReferred(content.entries, [...antes, ...met]);
  return (entry) => !BY_MODE.includes(entry.kind) || found.has(entry);
}
