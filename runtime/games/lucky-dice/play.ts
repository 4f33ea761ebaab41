import type { EventName } from '../../../schemas/generated/lucky-dice.ts';
import { Effects } from '../../effects/dispatch.ts';
import type { Host } from '../../effects/program.ts';
import type { TraceStep } from '../../effects/trace.ts';
import { need } from '../game.ts';
import type { Content, Of } from './content.ts';
import type { ScoringTable } from './scoring.ts';
import type { LuckyNote, LuckyState } from './state.ts';

/** A state that is being played, with the scratch space in which entries build their answers. */
export class Play implements Host {
  readonly effects: Effects;
  /** Set by `begin`. */
  state!: LuckyState;
  trace: TraceStep<LuckyNote>[] | undefined;

  readonly tally = { points: 0, mult: 0, factor: 1 };
  readonly sale: { price: number; die: string | null } = { price: 0, die: null };
  readonly tableChanges = { banned: [] as number[], added: new Map<string, number>() };
  /** The tables that changes have led to, by those changes. */
  readonly tables = new Map<string, ScoringTable>();
  refusal: string | undefined;
  hidden = false;

  constructor(readonly content: Content) {
    this.effects = new Effects(this, content);
  }

  begin(state: LuckyState, trace?: TraceStep[], luck?: readonly number[]): this {
    this.state = state;
    this.trace = trace as TraceStep<LuckyNote>[] | undefined;
    this.effects.begin(state.effects, trace, luck);
    return this;
  }

  raise(event: EventName): void {
    this.effects.raise(event);
  }

  ask(question: EventName): void {
    this.effects.ask(question);
  }

  /** Asks a question that entries answer with `refuse`. */
  objection(question: EventName): string | undefined {
    this.refusal = undefined;
    this.ask(question);
    return this.refusal;
  }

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
