import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventCalled } from '../../runtime/effects/events.ts';
import { addChild, addHeld, move, remove, update } from '../../runtime/effects/lineup.ts';
import { Roster } from '../../runtime/effects/roster.ts';
import { newEffectState } from '../../runtime/effects/state.ts';
import { Content } from '../../runtime/games/lucky-dice/content.ts';
import { loadClean } from '../support/packs.ts';

const cast = new Content((await loadClean()).entriesOf('lucky-dice'));
const entries = ['bosses', 'dice', 'consumables'].flatMap((kind) => cast.all(kind).slice(0, 4));
const EVENTS = ['score', 'bank', 'farkle', 'operation', 'counter'].map(eventCalled);

const shown = (roster) => ({
  items: roster.items,
  held: cast.kinds.map((kind) => roster.held(kind)),
  heard: EVENTS.map((event) => roster.listeners(event).map(({ actor }) => actor.item)),
});

const companyOf = (state) => ({ state, roster: new Roster(cast).follow(state) });

const CHANGES = [
  (company, { kind, key }) => addHeld(company, kind, key, kind === 'consumables'),
  (company, { kind, key }, one) => one && addChild(company, one.uid, kind, key, true),
  (company, _, one) => one && remove(company, one.uid),
  (company, _, one, other) => one && update(company, [one.uid], (old) => ({ ...old, offBy: [other.uid] })),
  (company, _, one, other) =>
    one &&
    one !== other &&
    one.kind === other.kind &&
    !one.parent &&
    !other.parent &&
    move(company, one.uid, other.uid),
  ({ state, roster }, { address }) => roster.follow(Object.assign(state, { broken: [address] })),
];

test('a roster that follows any changes, singly or a few at a time, equals one made afresh', async () => {
  const change = fc.tuple(
    fc.constantFrom(CHANGES[0], ...CHANGES),
    fc.constantFrom(...entries),
    fc.nat(),
    fc.nat(),
  );
  await fc.assert(
    fc.property(fc.array(fc.array(change, { maxLength: 3 }), { minLength: 25, maxLength: 25 }), (moves) => {
      const [state, roster] = [newEffectState('', []), new Roster(cast)];
      const company = companyOf(state);
      for (const changes of moves) {
        const pick = (at) => state.instances[at % state.instances.length];
        for (const [apply, entry, one, other] of changes) apply(company, entry, pick(one), pick(other));
        const afresh = shown(companyOf(state).roster);
        expect(shown(company.roster)).toEqual(afresh);
        expect(shown(roster.follow(state))).toEqual(afresh);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a state with an entry that is not loaded leaves the roster sound', () => {
  const [state, roster] = [newEffectState('', []), new Roster(cast)];
  for (const entry of entries) CHANGES[0]({ state, roster }, entry);
  const before = shown(roster.follow(state));
  const stranger = { ...state.instances[0], entry: 'gone:boss' };
  const damaged = { ...state, instances: [stranger, ...state.instances] };
  for (let tries = 0; tries < 2; tries++)
    expect(() => roster.follow(damaged)).toThrow('gone:boss is not loaded');
  expect(shown(roster.follow(state))).toEqual(before);
});
