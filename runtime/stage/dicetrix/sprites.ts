// Each look is painted once for each size. A frame only copies pictures, which is what keeps glows cheap.
import { shallowRef } from 'vue';
import type { Die } from '../../games/dicetrix/state.ts';
import type { BoosterLook, Looks, TypeLook } from '../../games/dicetrix/view.ts';
import { inkOn } from '../color.ts';
import { iconUrl } from '../ui/icons.ts';
import { token } from '../ui/tokens.ts';

type Corners = readonly (readonly [number, number])[];

function ring(count: number, radiusAt: (index: number) => number, drop = 0, turn = 0): Corners {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + turn)) / count;
    return [Math.sin(angle) * radiusAt(index), drop - Math.cos(angle) * radiusAt(index)];
  });
}

/** From -1 to 1, with where the number sits. */
const SHAPES: Record<TypeLook['shape'], { corners: Corners; middle?: number }> = {
  triangle: {
    corners: [
      [0, -0.86],
      [0.9, 0.78],
      [-0.9, 0.78],
    ],
    middle: 0.24,
  },
  square: { corners: ring(4, () => 1.04, 0, 0.5) },
  diamond: { corners: ring(4, () => 0.92) },
  kite: {
    corners: [
      [0, 0.9],
      [-0.88, -0.3],
      [-0.45, -0.8],
      [0.45, -0.8],
      [0.88, -0.3],
    ],
    middle: -0.14,
  },
  pentagon: { corners: ring(5, () => 0.9, 0.06), middle: 0.06 },
  hexagon: { corners: ring(6, () => 0.9) },
  octagon: { corners: ring(8, () => 0.88, 0, 0.5) },
  circle: { corners: ring(40, () => 0.82) },
  star: { corners: ring(16, (index) => (index % 2 ? 0.72 : 0.92)) },
};

const MOST_SPRITES = 4_000;

const sprites = new Map<string, ImageBitmap>();
const marks = new Map<string, HTMLImageElement>();
/** Goes up when a font or icon has arrived, and everything should be drawn again. */
export const spriteEdition = shallowRef(0);

function repaintAll(): void {
  sprites.clear();
  spriteEdition.value++;
}
void document.fonts.load(`20px ${token('display')}`).then(repaintAll);

function markOf(icon: string | null): HTMLImageElement | undefined {
  const src = iconUrl(icon);
  const image = marks.get(src) ?? Object.assign(new Image(), { onload: repaintAll, src });
  marks.set(src, image);
  return image.complete && image.naturalWidth > 0 ? image : undefined;
}

function paintBody(
  context: OffscreenCanvasRenderingContext2D,
  { shape, color }: TypeLook,
  label: string,
): void {
  const { corners, middle = 0 } = SHAPES[shape];
  const outline = new Path2D(`M${corners.join(' L')} Z`);
  const ink = inkOn(color);
  context.lineJoin = 'round';
  // A dark die needs a light rim to stand out from the well.
  context.strokeStyle = ink === '#ffffff' ? '#e9e2ff' : '#0d0b16';
  context.lineWidth = 0.24;
  context.stroke(outline);
  const shine = context.createLinearGradient(0, -1, 0, 1);
  shine.addColorStop(0.1, ink === '#ffffff' ? '#fff2' : '#fff6');
  shine.addColorStop(0.5, '#fff0');
  shine.addColorStop(1, '#0003');
  context.lineWidth = 0.13;
  for (const paint of [color, shine]) {
    context.fillStyle = context.strokeStyle = paint;
    context.fill(outline);
    context.stroke(outline);
  }

  context.save();
  context.scale(0.01, 0.01);
  context.font = `${label.length > 1 ? 88 : 106}px ${token('display')}`;
  context.textAlign = 'center';
  context.fillStyle = ink;
  context.fillText(label, 0, 100 * middle + (label.length > 1 ? 31 : 37), 130);
  context.restore();
}

function paintMark(context: OffscreenCanvasRenderingContext2D, { color, icon }: BoosterLook): void {
  const [x, y, radius] = [0.62, -0.62, 0.34];
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.strokeStyle = '#0d0b16';
  context.lineWidth = 0.07;
  context.fill();
  context.stroke();
  const mark = markOf(icon);
  if (mark) context.drawImage(mark, x - 0.26, y - 0.26, 0.52, 0.52);
}

function paintGlow(context: OffscreenCanvasRenderingContext2D, { color }: BoosterLook): void {
  const glow = context.createRadialGradient(0, 0, 0.6, 0, 0, 1.35);
  glow.addColorStop(0, color);
  glow.addColorStop(0.5, `${color}55`);
  glow.addColorStop(1, `${color}00`);
  context.fillStyle = glow;
  context.beginPath();
  context.roundRect(-1, -1, 2, 2, 0.4);
  context.fill();
}

/** A glow lies under its own die and stays within its cell, so it covers no number. */
export function dieSprite(die: Omit<Die, 'id'>, looks: Looks, pixels: number): ImageBitmap {
  const [type, booster] = [looks.types[die.type], looks.boosters[die.booster ?? '']];
  const id = `${pixels} ${type?.shape} ${type?.color} ${die.face} ${booster?.color} ${booster?.icon}`;
  const known = sprites.get(id);
  if (known) return known;

  const canvas = new OffscreenCanvas(pixels, pixels);
  const context = canvas.getContext('2d');
  context?.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
  if (context && booster) paintGlow(context, booster);
  if (context && type) paintBody(context, type, String(die.face));
  if (context && booster) paintMark(context, booster);
  if (sprites.size >= MOST_SPRITES) sprites.clear();
  const sprite = canvas.transferToImageBitmap();
  sprites.set(id, sprite);
  return sprite;
}

/** A die to draw. Its place is in cells, and need not be whole. */
export interface Drawn {
  die: Omit<Die, 'id'>;
  x: number;
  y: number;
  scale?: number;
}

export function paintDice(
  context: CanvasRenderingContext2D,
  dice: readonly Drawn[],
  looks: Looks,
  cell: number,
): void {
  void spriteEdition.value;
  const { a: density } = context.getTransform();
  const pixels = Math.max(1, Math.round(cell * density));
  context.save();
  // Whole pixels make each copy a plain one, with no resampling.
  context.resetTransform();
  for (const { die, x, y, scale = 1 } of dice) {
    const size = pixels * scale;
    const [left, top] = [(x + 0.5) * cell * density - size / 2, (y + 0.5) * cell * density - size / 2];
    context.drawImage(dieSprite(die, looks, pixels), Math.round(left), Math.round(top), size, size);
  }
  context.restore();
}
