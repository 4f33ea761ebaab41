/** The middle of a die, and the length of its edge. */
export interface Spot {
  x: number;
  y: number;
  size: number;
}

export interface Area {
  width: number;
  height: number;
}

const MARGIN = 18;
const SPACING = 1.42;
const LARGEST = 96;

/** The score is revealed above the dice, and kept dice lie in a tray below them. */
export function bands({ height }: Area): { reveal: number; tray: number } {
  return {
    reveal: Math.min(124, Math.max(58, height * 0.26)),
    tray: Math.min(72, Math.max(32, height * 0.15)),
  };
}

/** Rows of `count` dice, at the size that suits a full hand of `most`. */
export function handSpots(area: Area, count: number, most: number): Spot[] {
  const { reveal, tray } = bands(area);
  const room = { width: area.width - 2 * MARGIN, height: area.height - reveal - tray - MARGIN };
  const sizeIn = (rows: number): number =>
    Math.min(LARGEST, room.width / Math.ceil(most / rows) / SPACING, room.height / rows / SPACING);
  const fullRows = sizeIn(2) > sizeIn(1) * 1.1 ? 2 : 1;
  const size = Math.max(1, sizeIn(fullRows));
  const rows = count > Math.ceil(most / fullRows) ? 2 : 1;
  const columns = Math.ceil(count / rows);

  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: area.width / 2 + ((index % columns) - (inRow - 1) / 2) * size * SPACING,
      y: reveal + room.height / 2 + (row - (rows - 1) / 2) * size * SPACING,
      size,
    };
  });
}

export function traySpot(area: Area, index: number, count: number): Spot {
  const { tray } = bands(area);
  const step = Math.min(tray * 0.76, (area.width - 6 * MARGIN) / count);
  return {
    x: area.width / 2 + (index - (count - 1) / 2) * step,
    y: area.height - MARGIN - tray / 2,
    size: step * 0.72,
  };
}
