import Konva from 'konva';
import { bands, type Area } from './layout.ts';
import { lit, look } from './look.ts';

const RAIL = 9;
const PLAIN = { color: '#1c8068', trim: '#7a4a2b' };

/** The table's rail, cloth and tray. */
export function paintFelt(layer: Konva.Layer, area: Area): void {
  const { width, height } = area;
  const inset = (by: number): Konva.RectConfig => ({
    x: by,
    y: by,
    width: Math.max(0, width - 2 * by),
    height: Math.max(0, height - 2 * by),
    cornerRadius: 28 - by,
  });
  const middle = { x: width / 2, y: height * 0.42 };
  const { color, trim } = look.value.table ?? PLAIN;
  const { tray } = bands(area);

  layer.destroyChildren().add(
    new Konva.Rect({
      ...inset(0),
      fillLinearGradientEndPoint: { x: 0, y: height },
      fillLinearGradientColorStops: [0, trim, 0.08, lit(trim, 0.67), 1, lit(trim, 0.38)],
    }),
    new Konva.Rect({
      ...inset(RAIL),
      fillRadialGradientStartPoint: middle,
      fillRadialGradientEndPoint: middle,
      fillRadialGradientEndRadius: Math.hypot(width, height) * 0.56,
      fillRadialGradientColorStops: [0, color, 0.55, lit(color, 0.7), 1, lit(color, 0.38)],
      stroke: '#0008',
      strokeWidth: 3,
    }),
    new Konva.Rect({ ...inset(RAIL + 6), stroke: '#ffc94d40', strokeWidth: 1.5, dash: [7, 6] }),
    new Konva.Rect({
      x: 40,
      y: height - tray - 18,
      width: Math.max(0, width - 80),
      height: tray - 3,
      cornerRadius: tray / 2,
      fill: '#0003',
    }),
  );
}
