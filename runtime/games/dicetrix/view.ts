import type { DieType } from '../../../schemas/generated/dicetrix.ts';
import type { TraceStep } from '../../effects/trace.ts';
import { cardOf, questionOf, type Card, type QuestionView } from '../card.ts';
import { need } from '../game.ts';
import type { Content, Of } from './content.ts';
import { fallMs } from './dialect.ts';
import type { Play } from './play.ts';
import type { Board, DicetrixNote, Die, Piece, Placed } from './state.ts';

export interface TypeLook extends Card, Pick<DieType, 'sides' | 'color' | 'shape'> {
  wild: boolean;
}

export interface BoosterLook extends Card {
  color: string;
}

/** By key. */
export interface Looks {
  types: Record<string, TypeLook>;
  boosters: Record<string, BoosterLook>;
}

export interface DicetrixView {
  difficulty: Card;
  board: Board;
  piece: Piece | null;
  next: readonly Placed[];
  fallMs: number;
  over: boolean;
  score: number;
  pieces: number;
  cleared: number;
  longestCascade: number;
  /** Of every die in this view. */
  looks: Looks;
  /** The die types and boosters in play that have an effect. */
  legend: BoosterLook[];
  question: QuestionView | null;
  steps: TraceStep<DicetrixNote>[];
}

export function looksOf(content: Content, types: Iterable<string>, boosters: Iterable<string>): Looks {
  const typeLook = (key: string): TypeLook => {
    const entry = need(content.dice, key);
    const { sides, color, shape, wild = false } = entry.linked;
    return { ...cardOf(entry), sides, color, shape, wild };
  };
  const boosterLook = (key: string): BoosterLook => {
    const entry = need(content.boosters, key);
    return { ...cardOf(entry), color: entry.linked.color };
  };
  return {
    types: Object.fromEntries([...new Set(types)].map((key) => [key, typeLook(key)])),
    boosters: Object.fromEntries([...new Set(boosters)].map((key) => [key, boosterLook(key)])),
  };
}

const LEGEND_LINES = 16;

function legendOf({ content, effects }: Play): BoosterLook[] {
  return (['dice', 'boosters'] as const)
    .flatMap((kind) =>
      effects.roster.held(kind).map(({ entry }) => need<Of<typeof kind>>(content[kind], entry)),
    )
    .slice(0, LEGEND_LINES)
    .map((entry) => ({ ...cardOf(entry), color: entry.linked.color }));
}

export function viewOf(play: Play, trace: readonly TraceStep[]): DicetrixView {
  const { state, content } = play;
  const { board, piece, next, over, score, pieces, cleared, longestCascade } = state;
  const steps = trace as TraceStep<DicetrixNote>[];
  const dice = [
    ...board.cells,
    ...[...(piece?.dice ?? []), ...next.dice].map(({ die }) => die),
    ...steps.flatMap((step) => ('cells' in step ? step.cells : [])),
  ].filter((die): die is Die => die !== null);

  return {
    difficulty: cardOf(need(content.difficulties, state.difficulty)),
    board,
    piece,
    next: next.dice,
    fallMs: fallMs(play),
    over,
    score,
    pieces,
    cleared,
    longestCascade,
    looks: looksOf(
      content,
      dice.map(({ type }) => type),
      dice.flatMap(({ booster }) => booster ?? []),
    ),
    legend: legendOf(play),
    question: questionOf(play.effects),
    steps,
  };
}
