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
export function isValidShape(cells: ReadonlySet<number>, { maxWidth, maxHeight, maxDice }: Limits): boolean {
  const [first] = cells;
  if (first === undefined || cells.size > maxDice || Math.max(...cells) >= maxWidth * maxHeight) return false;
  return (
    floodFill({ width: maxWidth, height: maxHeight }, first, (_, to) => cells.has(to)).size === cells.size
  );
}

/** Grows a shape from one cell. Validation has made sure that every size fits, so this ends. */
function drawShape(random: Stream, limits: Limits): Point[] {
  const box = { width: limits.maxWidth, height: limits.maxHeight };
  const weights = Array.from({ length: limits.maxDice }, (_, place) => limits.sizeWeights?.[place] ?? 1);
  const size = Math.max(0, pickPlace(random, weights)) + 1;
  for (;;) {
    const cells = new Set<number>();
    let edge = [between(random, 0, box.width * box.height - 1)];
    while (cells.size < size) {
      const cell = pickOne(random, edge) ?? 0;
      cells.add(cell);
      edge = [...edge, ...besides(box, cell)].filter((other) => !cells.has(other));
    }
    if (isValidShape(cells, limits)) return [...cells].map((cell) => pointOf(box, cell));
  }
}

/** A piece at the top left, whose dice have ids from `firstId`. */
export function drawPiece(
  random: Stream,
  content: Content,
  difficulty: Difficulty,
  firstId: number,
  featured?: DicetrixState['featured'],
): Piece {
  const [types, boosters] = [content.typesOf(difficulty), content.boostersOf(difficulty)];
  const draw = (weights: Weights): string | undefined =>
    weights[
      pickPlace(
        random,
        weights.map(([, weight]) => weight),
      )
    ]?.[0];
  const feature = (key: string | null | undefined): string | undefined =>
    key && fraction(random) < FEATURED_SHARE ? key : undefined;
  const drawType = (): string => feature(featured?.type) ?? draw(types) ?? '';

  const shared = difficulty.uniformDice ? drawType() : undefined;
  const dice = drawShape(random, difficulty.piece).map((point, index) => {
    const type = shared ?? drawType();
    const face = between(random, 1, need(content.dice, type).linked.sides);
    const booster =
      feature(featured?.booster) ?? (fraction(random) < difficulty.boosterChance ? draw(boosters) : null);
    return { ...point, die: { id: firstId + index, type, face, booster: booster ?? null } };
  });
  const { left, top } = boundsOf(dice);
  return shifted(pieceOf(dice), -left, -top);
}
