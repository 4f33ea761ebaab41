import { CARD } from './paint-card.ts';

const GAP = 1.09;
const LARGEST = 1.5;

export interface Grid {
  columns: number;
  upright: boolean;
  scale: number;
  /** The size of a card on screen. */
  width: number;
  height: number;
  middleOf(cell: number): { x: number; y: number };
}

/** Turns the cards, or the whole board, where that makes the cards clearly larger. */
export function gridFor(
  board: { columns: number; rows: number },
  area: { width: number; height: number },
): Grid {
  const ways = [board, { columns: board.rows, rows: board.columns }].flatMap(({ columns, rows }) =>
    [false, true].map((upright) => {
      const [wide, high] = upright ? [CARD.short, CARD.long] : [CARD.long, CARD.short];
      const scale = Math.min(LARGEST, area.width / (columns * wide * GAP), area.height / (rows * high * GAP));
      return { columns, rows, upright, scale, width: wide * scale, height: high * scale };
    }),
  );
  const best = ways.reduce((chosen, way) => (way.scale > chosen.scale * 1.08 ? way : chosen));
  return {
    ...best,
    middleOf: (cell) => ({
      x: area.width / 2 + ((cell % best.columns) - (best.columns - 1) / 2) * best.width * GAP,
      y: area.height / 2 + (Math.floor(cell / best.columns) - (best.rows - 1) / 2) * best.height * GAP,
    }),
  };
}
