import Konva from 'konva';
import { bands, type Area } from './layout.ts';

const RAIL = 9;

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
  const { tray } = bands(area);

  layer.destroyChildren().add(
    new Konva.Rect({
      ...inset(0),
      fillLinearGradientEndPoint: { x: 0, y: height },
      fillLinearGradientColorStops: [0, '#7a4a2b', 0.08, '#54301d', 1, '#301a12'],
    }),
    new Konva.Rect({
      ...inset(RAIL),
      fillRadialGradientStartPoint: middle,
      fillRadialGradientEndPoint: middle,
      fillRadialGradientEndRadius: Math.hypot(width, height) * 0.56,
      fillRadialGradientColorStops: [0, '#1c8068', 0.55, '#115a4c', 1, '#08302c'],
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
