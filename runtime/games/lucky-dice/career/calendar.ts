import { isShipped } from '../../../packs/entry.ts';
import type { Content, Of } from '../content.ts';

const DAY_MS = 86_400_000;

/** One opening of an event. Times are in milliseconds since 1970. */
export interface Opening {
  event: Of<'events'>;
  /** Such as `daily.2027-01-05`. It names its board, and is the start of its runs. */
  id: string;
  day: string;
  seed: string;
  mode: Of<'modes'>;
  opens: number;
  closes: number;
}

/** The opening that is under way, or else the next. */
export function openingAt(content: Content, event: Of<'events'>, time: number): Opening {
  const { from, every, lasts, modes } = event.linked;
  const first = Date.parse(from);
  const latest = Math.floor((time - first) / (every * DAY_MS));
  const count = latest + Number(time >= first + (latest * every + lasts) * DAY_MS);
  const opens = first + count * every * DAY_MS;
  const day = new Date(opens).toISOString().slice(0, 10);
  const name = isShipped(event) ? event.linked.id : event.key;
  const mode = content.mode(modes.at(count % modes.length));
  return {
    event,
    id: `${name}.${day}`,
    day,
    seed: `${name.toUpperCase()} ${day}`,
    mode,
    opens,
    closes: opens + lasts * DAY_MS,
  };
}

export function openingsAt(content: Content, time: number): Opening[] {
  return content.all('events').map((event) => openingAt(content, event, time));
}

export function findOpening(content: Content, id: string): Opening | undefined {
  const time = Date.parse(/\.(\d{4}-\d\d-\d\d)$/.exec(id)?.[1] ?? '');
  return Number.isNaN(time) ? undefined : openingsAt(content, time).find((opening) => opening.id === id);
}

export function titleOf({ event, day }: Opening): string {
  return `${event.program.name} ${day}`;
}
