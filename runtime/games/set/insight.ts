import type { Playable } from '../../effects/program.ts';
import { hashSeed, stream } from '../../effects/random.ts';
import { need } from '../game.ts';
import { faceOf, goalOf, type Face } from './briefing.ts';
import type { Content } from './content.ts';
import { countSets, deckSize, drawCards, type DeckShape } from './deck.ts';
import { findSet } from './finder.ts';

export type SetInsight =
  | { of: 'round'; samples: Face[]; cards: number; sets: number; noSet: NoSetOdds }
  | { of: 'attribute'; samples: Face[] }
  | { of: 'sequence'; steps: { key: string; name: string; goal: string }[][] };

export interface NoSetOdds {
  share: number;
  deals: number;
}

const SAMPLES = 9;
/** Pairs of cards to look at, at most, which keeps the estimate within some tens of milliseconds. */
const EFFORT = 1_500_000;
const known = new Map<string, NoSetOdds>();

export function sampleNoSet(shape: DeckShape, setSize: number, cells: number, deals: number): NoSetOdds {
  const random = stream(hashSeed('deals'));
  let none = 0;
  for (let deal = 0; deal < deals; deal++)
    if (!findSet(shape, setSize, drawCards(random, deckSize(shape), [], cells))) none++;
  return { share: none / deals, deals };
}

function roundInsight(content: Content, key: string): SetInsight {
  const { setSize, boardSize } = need(content.rounds, key).linked;
  const deck = content.deckOf(key);
  const [cards, cells] = [deckSize(deck.shape), boardSize.columns * boardSize.rows];
  const id = JSON.stringify([deck.shape, setSize, cells]);
  const noSet =
    known.get(id) ??
    sampleNoSet(deck.shape, setSize, cells, Math.min(10_000, 100 * Math.ceil(EFFORT / cells ** 2 / 100)));
  known.set(id, noSet);
  const samples = drawCards(stream(hashSeed('samples')), cards, [], SAMPLES).sort((a, b) => a - b);
  return {
    of: 'round',
    samples: samples.map((card) => faceOf(deck, card)),
    cards,
    sets: countSets(deck.shape, setSize),
    noSet,
  };
}

export function insightOf(content: Content, { kind, key }: Playable): SetInsight | null {
  if (kind === 'rounds') return roundInsight(content, key);
  if (kind === 'attributes') {
    const values = Object.entries(need(content.attributes, key).linked.values);
    return {
      of: 'attribute',
      samples: values.map(([id, { name = id, ...look }], at) => ({
        id: at,
        label: name,
        values: [{ id, name, look }],
      })),
    };
  }
  if (kind !== 'sequences') return null;
  const summary = (round: string): { key: string; name: string; goal: string } => {
    const { program, linked } = need(content.rounds, round);
    return { key: round, name: program.name, goal: goalOf(linked) };
  };
  return { of: 'sequence', steps: content.stepsOf(key).map((rounds) => rounds.map(summary)) };
}
