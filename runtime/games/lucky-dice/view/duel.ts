import { choicesOf } from '../../../effects/questions.ts';
import { cardOf, type Card } from '../../card.ts';
import type { Answer } from '../../engine.ts';
import { botMove } from '../bot.ts';
import { seatsOf, totalOf } from '../duel.ts';
import type { Play } from '../play.ts';
import type { LuckyMove } from '../state.ts';

export interface DuelView {
  /** Whose turn it is: 0 or 1. */
  seat: number;
  players: { name: string; total: number; money: number; turnsLeft: number; dice: Card[] }[];
  pointsPerDollar: number;
  /** The move that the stage makes by itself, for the bot or between turns. */
  next: LuckyMove | Answer | null;
}

function ownMove(play: Play): DuelView['next'] {
  const { duel, phase, effects } = play.state;
  const isBot = duel?.seat === 1 && play.mode.duel?.bot;
  const [value] = effects.questions[0] ? choicesOf(effects.questions[0]) : [];
  if (value !== undefined) return isBot ? { type: 'answer', value } : null;
  if (phase === 'handover') return { type: 'next' };
  return (isBot && botMove(play)) || null;
}

export function duelView(play: Play): DuelView | null {
  const { state, mode, content } = play;
  if (!state.duel || !mode.duel) return null;
  const names = mode.duel.bot ? ['You', 'The bot'] : ['Player 1', 'Player 2'];
  const players = seatsOf(state).map((seat, at) => ({
    name: names[at] ?? '',
    total: totalOf(seat, mode),
    money: seat.run.money,
    turnsLeft: seat.blind.turnsLeft,
    dice: seat.effects.instances.flatMap(({ kind, entry, parent }) =>
      kind === 'dice' && parent === null ? [cardOf(content.get('dice', entry))] : [],
    ),
  }));
  return { seat: state.duel.seat, players, pointsPerDollar: mode.duel.pointsPerDollar, next: ownMove(play) };
}
