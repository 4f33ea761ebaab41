import Konva from 'konva';
import { glide, newLayer } from '../canvas.ts';
import { token } from '../ui/tokens.ts';
import { drawCube, facing } from './cube.ts';
import type { Spot } from './layout.ts';

export interface TableDie {
  /** A die keeps its id as it moves, and gets a new one when it is thrown. */
  id: number;
  face: number;
  /** A die that is `ready` waits in the hand, on its corner, so that it cannot be read as a result. */
  pose: 'ready' | 'scoring' | 'dud' | 'chosen' | 'kept';
}

export const TUMBLE_MS = 700;

class DieShape extends Konva.Shape {
  rim: string | undefined;
  /** Where it was last sent. */
  goal = '';

  constructor(face: number, lean: number) {
    super({ spin: 0, corner: 0, lift: 0, shade: 0, perfectDrawEnabled: false });
    const rest = new DOMMatrix().rotate(-14, -9, 0).rotate(lean);
    const showing = facing(face);
    const axis = [Math.random() - 0.5, -0.6, Math.random() - 0.5] as const;

    this.sceneFunc(({ _context: context }) => {
      const { spin, corner, lift, shade } = this.attrs as Record<
        'spin' | 'corner' | 'lift' | 'shade',
        number
      >;
      const height = lift + Math.abs(Math.sin(Math.sqrt(spin) * 2 * Math.PI)) * spin * 1.6;
      const shadow = context.createRadialGradient(0.2, 0.4, 0.7, 0.2, 0.4, 1.6);
      shadow.addColorStop(0, '#0007');
      shadow.addColorStop(1, '#0000');
      context.fillStyle = shadow;
      context.fillRect(-2, -2, 4, 4);

      const turn = rest.rotateAxisAngle(...axis, spin * 900).rotate(corner * 24, corner * -34, corner * 12);
      context.translate(0, -height);
      drawCube(context, turn.multiply(showing), shade, face, this.rim);
    });
  }
}

/** The dice on the felt. It is told where they should be, and moves them there. */
export class DiceScene {
  readonly layer = newLayer();
  readonly #shapes = new Map<number, DieShape>();
  readonly #gold = token('gold');

  /** `thrownFrom` is where new dice tumble in from. Without it, they are simply there. */
  arrange(dice: readonly (TableDie & Spot)[], thrownFrom?: Konva.Vector2d): void {
    for (const [id, shape] of this.#shapes) {
      if (dice.some((die) => die.id === id)) continue;
      shape.destroy();
      this.#shapes.delete(id);
    }
    for (const die of dice) {
      const scale = (die.size / 2) * (die.pose === 'ready' ? 0.8 : 1);
      const place = { x: die.x, y: die.y, scaleX: scale, scaleY: scale };
      const pose = { corner: Number(die.pose === 'ready'), lift: die.pose === 'chosen' ? 0.3 : 0 };
      const known = this.#shapes.get(die.id);
      const shape = known ?? this.#add(die);
      shape.rim = die.pose === 'chosen' ? this.#gold : undefined;
      const rest = { ...place, ...pose, spin: 0, shade: Number(die.pose === 'dud') };
      const goal = JSON.stringify(rest);
      if (goal === shape.goal) continue;
      shape.goal = goal;
      if (known) glide(shape, rest, 0.18);
      else shape.setAttrs(rest);
      if (!known && thrownFrom) {
        shape.setAttrs({ x: thrownFrom.x + (die.x - thrownFrom.x) * 0.3, y: thrownFrom.y, spin: 1 });
        glide(shape, { ...place, spin: 0 }, (TUMBLE_MS / 1000) * (0.75 + Math.random() * 0.25));
      }
    }
  }

  #add({ id, face }: TableDie): DieShape {
    const shape = new DieShape(face, ((id * 37) % 17) - 8);
    this.#shapes.set(id, shape);
    this.layer.add(shape);
    return shape;
  }
}
