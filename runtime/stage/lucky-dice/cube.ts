// Draws a die as a rounded cube, seen from above without perspective.
import { lit, look } from './look.ts';

/** By face, from 0: the cells of a 3 × 3 grid that have a pip, in reading order. */
const PIP_CELLS = ['', '4', '26', '246', '0268', '02468', '023568', '0234568', '01235678', '012345678'];

export const PIPS = PIP_CELLS.map((cells) =>
  Array.from(cells, (cell) => [(Number(cell) % 3) - 1, Math.floor(Number(cell) / 3) - 1] as const),
);

/** How each face is turned from the front. Opposite faces add up to 7. */
const SIDES = [
  [0, 0],
  [90, 0],
  [0, 90],
  [0, -90],
  [-90, 0],
  [180, 0],
].map(([x, y]) => new DOMMatrix().rotate(x, y, 0));

const BEVEL = 0.26;
const CORE = 1 - BEVEL;
const FLAT = 0.88;

export function facing(face: number): DOMMatrix {
  return (SIDES[face - 1] ?? new DOMMatrix()).inverse();
}

type Paint = (light: number) => string;

/** The player's skin, or else ivory, which turns grey in the shade. */
function bodyIn(shade: number): Paint {
  const skin = look.value.dice;
  if (skin) return (light) => lit(skin.color, (0.5 + light * 0.58) * (1 - shade * 0.45));
  return (light) =>
    `hsl(${30 + light * 14} ${(22 + light * 50) * (1 - shade * 0.85)}% ${(50 + light * 46) * (1 - shade * 0.33)}%)`;
}

/** Draws from -1 to 1 around the origin. A `result` that a plain die lacks takes the place of its 1. With a `rim`, the die has an outline of that colour. */
export function drawCube(
  context: CanvasRenderingContext2D,
  turn: DOMMatrix,
  shade: number,
  result: number,
  rim?: string,
): void {
  const body = bodyIn(shade);
  const visible = SIDES.map((side, index) => ({
    face: index === 0 && !SIDES[result - 1] ? result : index + 1,
    at: turn.multiply(side),
  }))
    .filter(({ at }) => at.m33 > 0.01)
    .sort((a, b) => a.at.m33 - b.at.m33);

  // A rounded cube is a smaller cube with a ball rolled over it, so its outline is a thick, round stroke.
  const core = new Path2D();
  for (const { at } of visible) {
    const side = new Path2D();
    side.rect(-CORE, -CORE, 2 * CORE, 2 * CORE);
    core.addPath(side, { a: at.m11, b: at.m12, c: at.m21, d: at.m22, e: at.m31 * CORE, f: at.m32 * CORE });
  }
  context.lineJoin = 'round';
  for (const [color, width] of [
    [rim, BEVEL + 0.13],
    [body(0.55), BEVEL],
  ] as const) {
    if (!color) continue;
    context.strokeStyle = context.fillStyle = color;
    context.lineWidth = 2 * width;
    context.stroke(core);
    context.fill(core);
  }

  for (const { face, at } of visible) {
    context.save();
    context.transform(at.m11, at.m12, at.m21, at.m22, at.m31 * 0.98, at.m32 * 0.98);
    drawFace(context, face, body, Math.min(1, 0.3 - 0.22 * at.m31 - 0.16 * at.m32 + 0.66 * at.m33));
    context.restore();
  }
}

function drawFace(context: CanvasRenderingContext2D, face: number, body: Paint, light: number): void {
  const sheen = context.createRadialGradient(0, 0, 0.3, 0, 0, 1.3);
  sheen.addColorStop(0, body(light));
  sheen.addColorStop(1, body(light * 0.84));
  context.fillStyle = sheen;
  context.beginPath();
  context.roundRect(-FLAT, -FLAT, 2 * FLAT, 2 * FLAT, 0.3);
  context.fill();

  const trim = look.value.dice?.trim;
  const radius = face === 1 ? 0.27 : 0.175;
  for (const [column, row] of PIPS[face] ?? []) {
    const [x, y] = [column * 0.47, row * 0.47];
    const hollow = context.createRadialGradient(x, y, 0, x, y, radius);
    hollow.addColorStop(0, trim ?? (face === 1 ? '#e0394b' : '#41365a'));
    hollow.addColorStop(1, trim ?? (face === 1 ? '#9c1526' : '#171021'));
    context.fillStyle = hollow;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }
}
