// How the editor's preview begins, so that it shows an entry at work.
import type { JsonObject } from '../../../schemas/json.ts';
import type { Playable } from '../../effects/program.ts';
import { addressOf } from '../../packs/entry.ts';
import { inMenuOrder, need, type Showcase } from '../game.ts';
import { isGoods, type Content } from './content.ts';
import { patternsOf } from './scoring.ts';

const SEED = 'PREVIEW454';
const SHOWCASE_MONEY = 30;
/** These fill up a forced roll, because they score nothing alone. */
const SPARE_FACES = [2, 3, 4, 6];

export function showcaseOf(entry: Playable | undefined, content: Content): Showcase {
  const given = entry ? givenFor(entry, content) : {};
  const forced = entry?.kind === 'combinations' && rollWith(entry.key, content);
  if (forced) return { given, seed: SEED, lead: [{ move: { type: 'roll' }, forced }], opening: 1 };
  return { given, seed: SEED, opening: given.shop || given.consumables ? 0 : 2 };
}

/** A first roll that holds the combination, if it fits in one. */
function rollWith(key: string, content: Content): number[] | undefined {
  const { dice } = content.figures(content.mode(undefined).key);
  const faces = patternsOf(key, content.get('combinations', key).linked)[0]?.faces;
  if (!faces || faces.length > dice) return undefined;
  const spare = SPARE_FACES.filter((face) => !faces.includes(face)).slice(0, 3);
  return Array.from({ length: dice }, (_, at) => faces[at] ?? spare[at % spare.length] ?? 2);
}

/** Where a run starts so that this entry is in play. */
function givenFor(entry: Playable, content: Content): JsonObject {
  const { kind, key } = entry;
  if (kind === 'shop-packs') return { shop: [key], money: SHOWCASE_MONEY };
  if (kind === 'tags') return { tags: [key], shop: [], money: SHOWCASE_MONEY };
  if (isGoods(entry)) return { [kind]: [key] };
  if (kind === 'synergies') return { dice: content.get('synergies', key).linked.dice };
  if (kind === 'bosses') return { boss: key };
  if (kind === 'modes') return { mode: key };
  if (kind === 'decks') return { deck: key };
  if (kind === 'levels') return { level: key };
  if (kind === 'bonuses') return { bonuses: [key] };
  if (kind === 'achievements') return { achievements: true };
  if (kind === 'events') return { mode: content.get('events', key).linked.modes[0] ?? '' };
  for (const { key: mode } of inMenuOrder(content.modes.values())) {
    const { antes, endless } = content.figures(mode);
    const later = (endless?.antes ?? []).map(({ from, ante }) => [from - 1, ante] as const);
    for (const [index, ante] of [...antes.entries(), ...later]) {
      const blind = need(content.antes, ante).linked.blinds.findIndex(({ blind }) => blind === key);
      if (kind === 'antes' && ante === key) return { mode, ante: index + 1 };
      if (kind === 'blinds' && blind >= 0) return { mode, ante: index + 1, blind: blind + 1 };
    }
  }
  const address = addressOf(kind, key);
  const example = [...content.entries.values()].find(
    (other) => isGoods(other) && other.references.includes(address),
  );
  return example && (kind !== 'combinations' || content.get(kind, key).linked.dormant)
    ? givenFor(example, content)
    : {};
}
