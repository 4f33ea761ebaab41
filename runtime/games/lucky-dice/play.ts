import type { EventName } from '../../../schemas/generated/lucky-dice.ts';
import { need } from '../game.ts';
import { BasePlay } from '../play.ts';
import type { Content, Of } from './content.ts';
import type { ScoringTable } from './scoring.ts';
import type { LuckyNote, LuckyState } from './state.ts';

export class Play extends BasePlay<Content, LuckyState, LuckyNote, EventName> {
  readonly tally = { points: 0, mult: 0, factor: 1 };
  readonly sale: { price: number; die: string | null } = { price: 0, die: null };
  readonly tableChanges = { banned: [] as number[], added: new Map<string, number>() };
  /** The tables that changes have led to, by those changes. */
  readonly tables = new Map<string, ScoringTable>();
  hidden = false;

  get mode(): Of<'modes'>['linked'] {
    return need(this.content.modes, this.state.run.mode).linked;
  }

  get ante(): Of<'antes'> {
    return need(this.content.antes, this.mode.antes[this.state.run.ante - 1] ?? 'That ante');
  }

  get blind(): Of<'blinds'> {
    return need(this.content.blinds, this.ante.linked.blinds[this.state.blind.index]?.blind ?? 'That blind');
  }

  get inBlind(): boolean {
    const { phase } = this.state;
    return phase === 'roll' || phase === 'throw' || phase === 'keep';
  }
}
