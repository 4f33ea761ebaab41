import { Effects } from '../effects/dispatch.ts';
import type { GameEvent } from '../effects/events.ts';
import type { Host } from '../effects/program.ts';
import type { Cast } from '../effects/roles.ts';
import type { NoteStep, TraceStep } from '../effects/trace.ts';
import type { GameState } from './game.ts';

/** A state that is being played. Each game adds the scratch space in which entries build their answers. */
export class BasePlay<
  Content extends Cast = Cast,
  State extends GameState = GameState,
  Note extends NoteStep = NoteStep,
> implements Host {
  readonly effects: Effects;
  /** Set by `begin`. */
  state!: State;
  trace: TraceStep<Note>[] | undefined;
  #refusal: string | undefined;

  constructor(readonly content: Content) {
    this.effects = new Effects(this, content);
  }

  begin(state: State, trace?: TraceStep[], luck?: readonly number[]): this {
    this.state = state;
    this.trace = trace as TraceStep<Note>[] | undefined;
    this.effects.begin(state.effects, trace, luck);
    return this;
  }

  raise(event: GameEvent, uid?: number): void {
    this.effects.raise(event, uid);
  }

  ask(question: GameEvent, uid?: number): void {
    this.effects.ask(question, uid);
  }

  /** Asks a question that entries answer with `refuse`. */
  objection(question: GameEvent, uid?: number): string | undefined {
    this.#refusal = undefined;
    this.ask(question, uid);
    return this.#refusal;
  }

  refuse(reason: string): void {
    this.#refusal ??= `${this.effects.actor.item.name}: ${reason}`;
  }

  /** Takes every held item of a kind out of play. */
  dismiss(kind: string): void {
    for (const { uid } of this.effects.roster.held(kind)) this.effects.remove(uid);
  }
}
