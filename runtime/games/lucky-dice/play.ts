import type { GameEvent } from '../../effects/events.ts';
import type { Playable } from '../../effects/program.ts';
import { need } from '../game.ts';
import { BasePlay } from '../play.ts';
import { hasEffect, type Content, type Of } from './content.ts';
import { copyOf } from './copy.ts';
import { stagesAround } from './endless.ts';
import { matchSynergies, type Tray } from './inventory.ts';
import type { Figures } from './modes.ts';
import type { ScoringTable } from './scoring.ts';
import type { LuckyNote, LuckyState, Thing } from './state.ts';
import { TableDraft } from './tables.ts';

type PlainNote = Exclude<LuckyNote, { faces: unknown } | { score: number } | { points: number }>['note'];

export class Play extends BasePlay<Content, LuckyState, LuckyNote> {
  readonly tally = { points: 0, mult: 0, factor: 1 };
  deal: Thing & { price: number } = { kind: 'dice', entry: '', price: 0 };
  interest = { per: 1, most: 0 };
  readonly tableDraft = new TableDraft(this.content.table);
  /** The latest table that followed from the lineup alone, with that roster's version and the turn. */
  steadyTable: { version: number; turn: LuckyState['turn']; table: ScoringTable } | undefined;
  /** The dice and synergies that were last found to agree. */
  matched: { dice: unknown; synergies: unknown } = { dice: null, synergies: null };
  tray: Tray = { dice: [], wares: [], slots: 0 };
  /** By face. */
  weights: number[] = [];
  counter: { value: number; label: string } | null = null;
  hidden = false;
  isFarkle = false;
  turnGoesOn = false;
  #mode: { key: string; figures: Figures } | undefined;

  readonly #note = (note: PlainNote, text: string): void =>
    void this.trace?.push({ type: 'note', note, text });

  get mode(): Figures {
    const key = this.state.run.mode;
    if (key !== this.#mode?.key) this.#mode = { key, figures: this.content.figures(key) };
    return this.#mode.figures;
  }

  get ante(): Of<'antes'> {
    const { mode } = this;
    const { ante } = this.state.run;
    return need(this.content.antes, mode.antes[ante - 1] ?? stagesAround(mode, ante)[0]?.ante ?? 'That ante');
  }

  get blind(): Of<'blinds'> {
    return need(this.content.blinds, this.ante.linked.blinds[this.state.blind.index]?.blind ?? 'That blind');
  }

  get inBlind(): boolean {
    const { phase } = this.state;
    return (
      phase === 'roll' ||
      phase === 'keep' ||
      phase === 'throw' ||
      phase === 'landed' ||
      phase === 'farkle' ||
      phase === 'loss'
    );
  }

  /** Adds a note that is only words to the trace. Without a trace it is absent, so the words are never made. */
  get note(): ((note: PlainNote, text: string) => void) | undefined {
    return this.trace && this.#note;
  }

  /** A synergy must not hear the next event if this one has cost it a die. */
  override raise(event: GameEvent, uid?: number): void {
    const { version } = this.effects.roster;
    super.raise(event, uid);
    if (this.effects.roster.version !== version) matchSynergies(this);
  }

  /** Most antes, blinds and shop packs have no rules, and leaving one out spares two changes of the lineup. */
  bringIn(entry: Playable): void {
    if (hasEffect(entry)) this.effects.add(entry.kind, entry.key);
  }

  /**
   * Does something to a copy of the state. The copy has other luck, so that a preview cannot tell the
   * future, and `certain` says whether luck came into it.
   */
  rehearse<Value>(work: () => Value, luck = 0): { value: Value; certain: boolean } {
    const { state } = this;
    const copy = copyOf(state, [luck, 0]);
    this.begin(copy);
    const value = work();
    this.begin(state);
    return { value, certain: copy.effects.draws === state.effects.draws };
  }
}
