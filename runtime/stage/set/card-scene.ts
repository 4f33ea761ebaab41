import Konva from 'konva';
import type { Face } from '../../games/set/briefing.ts';
import { glide, newLayer } from '../canvas.ts';
import type { Grid } from './layout.ts';
import { paintCard } from './paint-card.ts';

/** The cards on the table. New ones are dealt in, and those that are gone fly off. */
export class CardScene {
  readonly layer = newLayer();
  #shapes = new Map<string, Konva.Shape>();

  arrange(board: readonly (Face | null)[], grid: Grid, animate: boolean): void {
    const old = this.#shapes;
    this.#shapes = new Map();
    for (const [cell, face] of board.entries()) {
      if (!face) continue;
      const id = `${cell} ${face.id}`;
      const place = { ...grid.middleOf(cell), scaleX: grid.scale, scaleY: grid.scale };
      const known = old.get(id);
      const shape = known ?? new Konva.Shape();
      shape.setAttrs(place).sceneFunc(({ _context }) => paintCard(_context, face, grid.upright));
      old.delete(id);
      this.#shapes.set(id, shape);
      if (known) continue;
      this.layer.add(shape);
      if (animate) glide(shape.scaleX(0), { scaleX: grid.scale }, 0.3);
    }
    for (const shape of old.values()) {
      const away = { x: this.layer.width() / 2, y: -60, scaleX: 0.2, scaleY: 0.2, rotation: 40 };
      shape.moveToTop();
      if (animate)
        glide(shape, away, 0.35, { easing: Konva.Easings.EaseIn, onFinish: () => shape.destroy() });
      else shape.destroy();
    }
  }
}
