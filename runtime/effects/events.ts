import engine from '../../schemas/vocabulary.json';

/** An event or a question. Listeners are found by its slot, which is far quicker than by its name. */
export interface GameEvent {
  readonly name: string;
  readonly slot: number;
}

/** Games share the numbers, so that the engine's own events have the same in each. */
const known = new Map<string, GameEvent>();

export function eventCalled(name: string): GameEvent {
  return known.getOrInsertComputed(name, () => ({ name, slot: known.size }));
}

/** The events that a vocabulary declares, by name. */
export function eventsOf<Name extends string>({
  events,
}: {
  events: Record<Name, unknown>;
}): Record<Name, GameEvent> {
  const pairs = Object.keys(events).map((name) => [name, eventCalled(name)]);
  return Object.fromEntries(pairs) as Record<Name, GameEvent>;
}

export const ENGINE_EVENTS = eventsOf(engine);

export function eventCount(): number {
  return known.size;
}

/** Events may share a bit, so a mask can only rule one out. */
export function slotBit(slot: number): number {
  return 1 << (slot % 30);
}
