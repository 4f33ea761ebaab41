import type { Face } from '../../games/set/briefing.ts';
import type { Value } from '../../games/set/content.ts';
import { inkOn } from '../color.ts';
import { token } from '../ui/tokens.ts';

type Look = Required<Omit<Value['look'], 'badge'>>;
type Context = CanvasRenderingContext2D;

/** A card lying on its side. It is drawn around the origin. */
export const CARD = { long: 160, short: 108, radius: 11 } as const;

/** For whatever a round's attributes leave open. */
const PLAIN: Look = {
  count: 1,
  color: '#2b2440',
  path: 'M-17 -36 H17 V36 H-17 Z',
  fill: 'solid',
  border: 'none',
  background: '#fbf7ee',
  size: 1,
  tilt: 0,
};

const DASHES: Record<Look['border'], number[]> = {
  none: [],
  line: [],
  double: [],
  corners: [],
  dashed: [9, 7],
  dotted: [0, 7],
};

export function paintCard(context: Context, { values }: Face, upright: boolean): void {
  const look: Look = Object.assign({}, PLAIN, ...values.map((value) => value.look));
  const [width, height] = upright ? [CARD.short, CARD.long] : [CARD.long, CARD.short];
  context.save();
  for (const [color, drop] of [
    ['#0006', 4],
    [look.background, 0],
  ] as const) {
    context.fillStyle = color;
    context.beginPath();
    context.roundRect(-width / 2, -height / 2 + drop, width, height, CARD.radius);
    context.fill();
  }
  context.clip();
  context.lineJoin = context.lineCap = 'round';
  context.strokeStyle = context.fillStyle = inkOn(look.background);
  paintBorder(context, look.border, width - 10, height - 10);

  // Colours are also written out, so that nobody needs to see them.
  const colors = values.flatMap(({ name, look: own }) => (own.color || own.background ? [name] : []));
  context.font = `700 12px ${token('body')}`;
  context.textAlign = 'center';
  context.fillText(colors.join(' · ').toUpperCase(), 0, height / 2 - 13, width - 26);
  const badges = values.flatMap(({ look: own }) => own.badge ?? []);
  context.fillText(badges.join('  '), 0, 22 - height / 2, width - 26);

  context.translate(0, (badges.length > 0 ? 6 : 0) - (colors.length > 0 ? 6 : 0));
  if (upright) context.rotate(Math.PI / 2);
  paintSymbols(context, look, {
    along: upright ? 118 : 136,
    across: upright ? 84 : badges.length > 0 ? 58 : 72,
  });
  context.restore();
}

function paintBorder(context: Context, border: Look['border'], width: number, height: number): void {
  if (border === 'none') return;
  context.save();
  context.lineWidth = border === 'double' ? 1.6 : 3;
  context.setLineDash(DASHES[border]);
  context.beginPath();
  if (border === 'corners') {
    for (const [x, y] of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ] as const) {
      context.moveTo(x * (width / 2 - 20), (y * height) / 2);
      context.lineTo((x * width) / 2, (y * height) / 2);
      context.lineTo((x * width) / 2, y * (height / 2 - 20));
    }
  } else {
    for (const inset of border === 'double' ? [-1, 3] : [0]) {
      context.roundRect(
        inset - width / 2,
        inset - height / 2,
        width - 2 * inset,
        height - 2 * inset,
        7 - inset,
      );
    }
  }
  context.stroke();
  context.restore();
}

function paintSymbols(context: Context, look: Look, room: { along: number; across: number }): void {
  const symbol = new Path2D(look.path);
  const scale = Math.min(room.across / 84, room.along / (Math.max(3, look.count) * 48));
  context.strokeStyle = context.fillStyle = look.color;
  for (let index = 0; index < look.count; index++) {
    context.save();
    context.scale(scale, scale);
    context.translate((index - (look.count - 1) / 2) * 48, 0);
    context.rotate((look.tilt * Math.PI) / 180);
    context.scale(look.size, look.size);
    context.lineWidth = 3.6;
    context.stroke(symbol);
    context.clip(symbol);
    paintFill(context, look.fill);
    context.restore();
  }
}

function paintFill(context: Context, fill: Look['fill']): void {
  if (fill === 'solid' || fill === 'half') context.fillRect(-40, fill === 'half' ? 0 : -60, 80, 120);
  for (let at = -48; at <= 48; at += 8) {
    if (fill === 'stripes' || fill === 'grid') context.fillRect(-40, at - 1.3, 80, 2.6);
    if (fill === 'grid') context.fillRect(at - 1.3, -60, 2.6, 120);
    for (let x = (at % 16 === 0 ? 0 : 6) - 24; fill === 'dots' && x <= 24; x += 12) {
      context.beginPath();
      context.arc(x, at, 2.6, 0, 2 * Math.PI);
      context.fill();
    }
  }
}
