import Konva from 'konva';
import { pointOf } from '../../games/dicetrix/grid.ts';
import type { Board, Die, Placed } from '../../games/dicetrix/state.ts';
import type { Looks } from '../../games/dicetrix/view.ts';
import { glide, newLayer, sparks } from '../canvas.ts';
import { token } from '../ui/tokens.ts';
import { paintDice, type Drawn } from './sprites.ts';

export const MOTION_MS = 200;

/** A die on its way from one place and scale to another. */
interface Mover {
  die: Die;
  from: Required<Omit<Drawn, 'die'>>;
  to: Mover['from'];
}

/** The stack and the piece have a layer each, so that steering redraws only the piece. */
export class WellScene {
  readonly stack = newLayer();
  readonly air = newLayer();
  readonly looks: Looks = { types: {}, boosters: {} };
  #cell = 1;
  #movers: Mover[] = [];
  #piece: readonly Placed[] = [];
  #ghost: readonly Placed[] = [];
  readonly #dice = new Konva.Shape({ progress: 1, sceneFunc: ({ _context }) => this.#paintStack(_context) });

  constructor() {
    this.stack.add(this.#dice);
    this.air.add(new Konva.Shape({ sceneFunc: ({ _context }) => this.#paintAir(_context) }));
  }

  /** Earlier looks stay, as a cascade may still be showing dice that the latest view has lost. */
  learn({ types, boosters }: Looks): void {
    Object.assign(this.looks.types, types);
    Object.assign(this.looks.boosters, boosters);
  }

  resize(cell: number): void {
    this.#cell = cell;
    this.stack.batchDraw();
    this.air.batchDraw();
  }

  /** With `animate`, dice fall to their new places, changed ones pop, and those that are gone burst. */
  showBoard(board: Board, animate: boolean, swollen: readonly number[] = []): void {
    const before = new Map(
      this.#movers.flatMap((mover) => (mover.to.scale > 0 ? [[mover.die.id, mover]] : [])),
    );
    this.#movers = board.cells.flatMap((die, cell): Mover[] => {
      if (!die) return [];
      const to = { ...pointOf(board, cell), scale: swollen.includes(cell) ? 1.25 : 1 };
      const was = before.get(die.id);
      before.delete(die.id);
      const isChanged = was && (was.die.face !== die.face || was.die.type !== die.type);
      return [{ die, to, from: was && animate ? { ...was.to, scale: isChanged ? 0.2 : was.to.scale } : to }];
    });
    for (const { die, to } of animate ? before.values() : []) {
      this.#movers.push({ die, from: to, to: { ...to, scale: 0 } });
      const color =
        this.looks.boosters[die.booster ?? '']?.color ?? this.looks.types[die.type]?.color ?? token('gold');
      sparks(this.air, this.#middleOf(to), color, before.size > 24 ? 1 : 4, this.#cell * 2);
    }
    this.#dice.setAttr('progress', Number(!animate));
    if (animate) glide(this.#dice, { progress: 1 }, MOTION_MS / 1000, { easing: Konva.Easings.EaseIn });
    this.stack.batchDraw();
  }

  showPiece(piece: readonly Placed[], ghost: readonly Placed[]): void {
    [this.#piece, this.#ghost] = [piece, ghost];
    this.air.batchDraw();
  }

  /** Text that rises from a cell and fades. */
  float(text: string, at: Konva.Vector2d): void {
    const width = this.air.width();
    const label = new Konva.Text({
      text,
      fontFamily: token('display'),
      fontSize: Math.max(18, this.#cell * 0.8),
      fill: token('gold'),
      stroke: token('night'),
      strokeWidth: 6,
      lineJoin: 'round',
      fillAfterStrokeEnabled: true,
    });
    const { x, y } = this.#middleOf(at);
    label.position({
      x: Math.max(2, Math.min(width - label.width() - 2, x - label.width() / 2)),
      y: y - this.#cell,
    });
    this.air.add(label);
    glide(label, { y: label.y() - this.#cell * 1.5 }, 0.9);
    setTimeout(() => label.destroy(), 900);
  }

  #middleOf({ x, y }: Konva.Vector2d): Konva.Vector2d {
    return { x: (x + 0.5) * this.#cell, y: (y + 0.5) * this.#cell };
  }

  #paintStack(context: CanvasRenderingContext2D): void {
    const progress = Number(this.#dice.getAttr('progress'));
    const dice = this.#movers.map(({ die, from, to }) => {
      const at = (key: keyof Mover['to']): number => from[key] + (to[key] - from[key]) * progress;
      return { die, x: at('x'), y: at('y'), scale: at('scale') };
    });
    paintDice(context, dice, this.looks, this.#cell);
  }

  #paintAir(context: CanvasRenderingContext2D): void {
    context.globalAlpha = 0.3;
    paintDice(
      context,
      this.#ghost.map(({ die, x, y }) => ({ die: { ...die, booster: null }, x, y })),
      this.looks,
      this.#cell,
    );
    context.globalAlpha = 1;
    paintDice(context, this.#piece, this.looks, this.#cell);
  }
}
