import type { Difficulty } from '../../../schemas/generated/dicetrix.ts';
import { between, fraction, pickOne, pickPlace, type Stream } from '../../effects/random.ts';
import { need } from '../game.ts';
import type { Content, Weights } from './content.ts';
import { besides, floodFill, pointOf } from './grid.ts';
import { boundsOf, pieceOf, shifted } from './piece.ts';
import type { DicetrixState, Piece, Point } from './state.ts';

type Limits = Difficulty['piece'];

/** The share of new dice that have what a preview features. */
const FEATURED_SHARE = 0.4;

/** `cells` are counted in a grid as wide and high as the limits. */
export function isValidShape(cells: readonly number[], { maxWidth, maxHeight, maxDice }: Limits): boolean {
  const box = { width: maxWidth, height: maxHeight };
  if (cells.length === 0 || cells.length > maxDice || cells.some((cell) => cell >= maxWidth * maxHeight))
    return false;
  return floodFill(box, cells[0]!, (to) => cells.includes(to)).length === cells.length;
}

/** Grows a shape from one cell. Validation has made sure that every size fits, so this ends. */
function drawShape(random: Stream, limits: Limits, size: number): Point[] {
  const box = { width: limits.maxWidth, height: limits.maxHeight };
  for (;;) {
    const cells: number[] = [];
    let edge = [between(random, 0, box.width * box.height - 1)];
    while (cells.length < size) {
      const cell = pickOne(random, edge) ?? 0;
      cells.push(cell);
      edge = edge.filter((other) => other !== cell);
      for (const other of besides(box, cell)) if (!cells.includes(other)) edge.push(other);
    }
    if (isValidShape(cells, limits)) return cells.map((cell) => pointOf(box, cell));
  }
}

function without({ keys, weights }: Weights, key: string): Weights {
  return { keys, weights: weights.map((weight, at) => (keys[at] === key ? 0 : weight)) };
}

/** A piece at the top left, whose dice have ids from `firstId`. */
export function drawPiece(
  random: Stream,
  content: Content,
  difficulty: Difficulty,
  firstId: number,
  { featured, withoutType }: Partial<DicetrixState> = {},
): Piece {
  const { types: all, boosters, sizes } = content.mixOf(difficulty);
  const types = withoutType ? without(all, withoutType) : all;
  const draw = ({ keys, weights }: Weights): string | undefined => keys[pickPlace(random, weights)];
  const feature = (key: string | null | undefined): string | undefined =>
    key && fraction(random) < FEATURED_SHARE ? key : undefined;
  const drawType = (): string => feature(featured?.type) ?? draw(types) ?? '';

  const shared = difficulty.uniformDice ? drawType() : undefined;
  const size = Math.max(0, pickPlace(random, sizes)) + 1;
  const dice = drawShape(random, difficulty.piece, size).map(({ x, y }, index) => {
    const type = shared ?? drawType();
    const face = between(random, 1, need(content.dice, type).linked.sides);
    const booster =
      feature(featured?.booster) ?? (fraction(random) < difficulty.boosterChance ? draw(boosters) : null);
    return { die: { id: firstId + index, type, face, booster: booster ?? null }, x, y };
  });
  const { left, top } = boundsOf(dice);
  return shifted(pieceOf(dice), -left, -top);
}
