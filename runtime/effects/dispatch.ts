import type { Item } from '../../schemas/generated/pack.ts';
import type { Json, JsonObject } from '../../schemas/json.ts';
import { addressOf } from '../packs/entry.ts';
import type { PackPlace } from '../packs/game-format.ts';
import { Misuse } from '../sandbox/script.ts';
import type { Operation } from './dialect.ts';
import { ENGINE_EVENTS, type GameEvent } from './events.ts';
import { EFFECT_LIMITS } from './limits.ts';
import { addHeld, remove } from './lineup.ts';
import { saturate } from './numbers.ts';
import { EntryFault, type Host } from './program.ts';
import { refuseChoice, valuesOf, type Choice } from './questions.ts';
import { fraction, stream } from './random.ts';
import type { Cast } from './roles.ts';
import { Roster, type Actor, type Listener } from './roster.ts';
import { newEffectState, valueAtUid, type EffectState } from './state.ts';
import { fill, type Author, type OperationStep, type Trace } from './trace.ts';
import { referredKind } from './value-types.ts';

/** An adjustable operation on its way, and what other entries have made of it so far. */
export class Adjustment {
  // Declared without values, these can hold anything. Otherwise V8 takes them for integers, and rebuilds each
  // adjustment once one has had a fraction.
  shift: number;
  scale: number;
  repeats: number;

  constructor(
    readonly name: string,
    readonly value: number,
    readonly source: Item,
  ) {
    this.shift = this.repeats = 0;
    this.scale = 1;
  }
}

export interface Witness {
  /** False for a copy on which something is only tried. */
  watches(state: EffectState): boolean;
  /** An operation of this actor has changed something, or has shaped an answer. */
  noteFiring(actor: Actor): void;
}

/** Games number their own random streams from 1. */
const CHANCE_STREAM = 0;
const NO_LUCK: readonly number[] = [];

/** Raises a game's events on the items in play, and applies what they do. */
export class Effects {
  state = newEffectState('', []);
  /** Always up to date with `state`. */
  readonly roster: Roster;
  trace: Trace | undefined;
  /** Where the acting rule or script has got to. Known only while `isExplaining`. */
  place: PackPlace | undefined;
  witness: Witness | undefined;
  /** Who is acting, and on what. These are set before any rule or script runs. */
  actor!: Actor;
  event = ENGINE_EVENTS.enter;
  adjustment!: Adjustment;
  answered: { type: string; values: number[]; uid?: number } = { type: '', values: [] };

  #asking = false;
  #luck = NO_LUCK;
  #operations = 0;
  #listSteps = 0;
  #logs = 0;
  /** The roster's version that the items were last told of, and the first uid that has not heard `enter`. */
  #announced = 0;
  #firstNewUid = 0;
  #lastMover: Actor | undefined;

  constructor(
    private readonly host: Host,
    readonly cast: Cast,
  ) {
    this.roster = new Roster(cast);
  }

  /** Starts a move, a preview or a look at `state`, with fresh budgets. */
  begin(state: EffectState, trace?: Trace, luck = NO_LUCK): void {
    this.state = state;
    this.trace = trace;
    this.#luck = luck;
    this.#asking = false;
    this.#operations = this.#listSteps = this.#logs = 0;
    this.#announced = this.roster.follow(state).version;
    this.#firstNewUid = state.nextUid;
  }

  get isExplaining(): boolean {
    return this.trace?.explain === true && !this.#asking;
  }

  get memory(): JsonObject {
    return valueAtUid(this.state.memory, this.actor.item.uid) ?? this.actor.program.state;
  }

  /** Tells every item, in lineup order, or only the one with this uid and all that it has copied or included. */
  raise(event: GameEvent, uid?: number): void {
    this.#tell(
      event,
      uid === undefined ? this.roster.listeners(event) : this.roster.familyListeners(event, uid),
    );
  }

  #tell(event: GameEvent, listeners: readonly Listener[]): void {
    if (listeners.length === 0) return;
    this.#notify(event, listeners);
    this.settle();
  }

  /** Raises a question, even in the middle of an event. Its operations only shape the answer, and are not traced. */
  ask(question: GameEvent, uid?: number): void {
    const listeners = this.roster.listeners(question, uid);
    if (listeners.length === 0) return;
    const outer = this.#asking;
    this.#asking = true;
    this.#interrupt(question, listeners);
    this.#asking = outer;
  }

  isHeard(event: GameEvent): boolean {
    return this.roster.listeners(event).length > 0;
  }

  /** Puts an entry in play. Unless it is asleep, it hears `enter` at the next `settle`. */
  add(kind: string, entry: string, asleep = false): number {
    return addHeld(this, kind, entry, asleep);
  }

  remove(uid: number): void {
    remove(this, uid);
  }

  /** Switches an entry off for the rest of the run. */
  markBroken(address: string): void {
    this.state.broken = [...this.state.broken, address];
    this.roster.follow(this.state);
    this.settle();
  }

  /** Announces changes to the lineup until it is at rest. Events wait for this, so they never nest. */
  settle(): void {
    if (this.#announced !== this.roster.version) this.#announce();
  }

  #announce(): void {
    for (let round = 0; this.#announced !== this.roster.version; round++) {
      if (round === EFFECT_LIMITS.lineupRounds) {
        throw this.fault('The lineup keeps changing in answer to its own changes.', this.#lastMover);
      }
      const firstNewUid = this.#firstNewUid;
      const { roster } = this;
      this.#announced = roster.version;
      this.#firstNewUid = this.state.nextUid;
      const entering = roster.listeners(ENGINE_EVENTS.enter);
      if (entering.length > 0 && firstNewUid < this.#firstNewUid) this.#welcome(entering, firstNewUid);
      if (this.roster.version === this.#announced)
        this.#notify(ENGINE_EVENTS.lineup, roster.listeners(ENGINE_EVENTS.lineup));
      if (this.state.questions.length > 0) this.#dropOrphanQuestions();
    }
  }

  #welcome(entering: readonly Listener[], firstNewUid: number): void {
    const isNew = ({ actor }: Listener): boolean => actor.item.uid >= firstNewUid;
    if (entering.some(isNew)) this.#notify(ENGINE_EVENTS.enter, entering.filter(isNew));
  }

  #dropOrphanQuestions(): void {
    this.state.questions = this.state.questions.filter(({ asker }) => this.roster.isActive(asker));
  }

  /** Answers the oldest question, or says why the choice does not. */
  answer(choice: Choice): string | undefined {
    const [question, ...rest] = this.state.questions;
    const refusal = refuseChoice(question, choice);
    if (refusal || !question) return refusal;
    const values = valuesOf(choice);
    const uid = question.options.find(({ value }) => value === values[0])?.uid;
    this.state.questions = rest;
    this.answered = { type: question.type, values, uid };
    this.#tell(ENGINE_EVENTS.answer, this.roster.listeners(ENGINE_EVENTS.answer, question.asker));
    return undefined;
  }

  /** What the items in play, or the one with the uid `by`, make of an operation of `source`. */
  adjust(name: string, value: number, source: Item, by?: number): Adjustment {
    const adjustment = (this.adjustment = new Adjustment(name, value, source));
    this.#interrupt(
      ENGINE_EVENTS.operation,
      by === undefined ? this.roster.adjusters : this.roster.listeners(ENGINE_EVENTS.operation, by),
    );
    return adjustment;
  }

  /** Applies an operation for the acting item. Its arguments have been checked. */
  perform(operation: Operation, first: unknown, second: unknown, third: unknown): void {
    let times = 1;
    if (operation.adjustable && this.roster.adjusters.length > 0) {
      const value = first as number;
      const adjustment = this.adjust(operation.name, value, this.actor.item);
      first = saturate((value + adjustment.shift) * adjustment.scale);
      times += adjustment.repeats;
    }
    for (; times > 0; times--) {
      if (++this.#operations > EFFECT_LIMITS.operationsPerMove) {
        throw new Misuse(
          `One move has more than ${EFFECT_LIMITS.operationsPerMove.toLocaleString('en')} operations.`,
        );
      }
      const changed = operation.apply(this.host, first, second, third) !== false;
      if (changed) this.witness?.noteFiring(this.actor);
      if (this.trace && !this.#asking) this.#report(operation, [first, second, third], changed);
    }
  }

  /** A number from 0 up to 1, from the stream that entries share. */
  draw(): number {
    const [forced] = this.#luck;
    if (forced === undefined) return fraction(stream(this.state.seed, CHANCE_STREAM, this.state.draws++));
    this.#luck = this.#luck.slice(1);
    return forced;
  }

  explain(text: string): void {
    this.trace?.push({ type: 'idle', by: this.#author(), event: this.event.name, text, place: this.place });
  }

  log(text: string): void {
    if (!this.trace || ++this.#logs > EFFECT_LIMITS.logsPerMove) return;
    const last = this.#logs === EFFECT_LIMITS.logsPerMove;
    this.trace.push({
      type: 'log',
      by: this.#author(),
      text: last ? '(The rest of this move’s log is left out.)' : text,
      ...this.#where(),
    });
  }

  spendListSteps(count: number): void {
    if ((this.#listSteps += count) > EFFECT_LIMITS.listStepsPerMove)
      throw new Misuse('The expression does too much work.');
  }

  fault(message: string, actor = this.actor, place: PackPlace = actor.program.locate()): EntryFault {
    return new EntryFault({ entry: actor.address, name: actor.item.name, message, place });
  }

  #report(operation: Operation, args: unknown[], changed: boolean): void {
    if (changed) this.trace?.push(this.#step(operation, args));
    else if (this.isExplaining) this.explain(`changes nothing: ${this.#step(operation, args).text}`);
  }

  /** Notifies, and then goes back to whoever was acting. */
  #interrupt(question: GameEvent, listeners: readonly Listener[]): void {
    const { actor, event, place } = this;
    this.#notify(question, listeners);
    this.place = place;
    this.actor = actor;
    this.event = event;
  }

  #notify(event: GameEvent, listeners: readonly Listener[]): void {
    const { state } = this;
    const atStart = state.instances;
    for (let at = 0; at < listeners.length; at++) {
      const { actor, reaction } = listeners[at]!;
      const before = state.instances;
      if (before !== atStart && !this.roster.isActive(actor.item.uid)) continue;
      this.actor = actor;
      this.event = event;
      reaction.react(this.host);
      if (state.instances !== before) this.#lastMover = actor;
    }
  }

  #where(): { place?: PackPlace } {
    return this.isExplaining ? { place: this.place } : {};
  }

  #author(): Author {
    const { item, address, program } = this.actor;
    return {
      holder: item.holder,
      entry: address,
      name: item.name,
      ...(program.sound !== null && { sound: program.sound }),
    };
  }

  #step({ name, args: declared, reads }: Operation, values: unknown[]): OperationStep {
    const args = declared.map(({ type }, index): Json => {
      if (type.startsWith('ref:') && typeof values[index] === 'string') {
        const kind = referredKind(type, this.actor.item.kind, values[0]);
        return this.cast.entries.get(addressOf(kind, values[index]))?.program.name ?? values[index];
      }
      if (!type.startsWith('item')) return values[index] as Json;
      const items = [values[index] as Item | Item[] | null].flat();
      return items.flatMap((item) => item?.name ?? []).join(', ') || 'nothing';
    });
    const text = fill(reads, (arg) => args[declared.findIndex(({ name }) => name === arg)]);
    return {
      type: 'operation',
      by: this.#author(),
      event: this.event.name,
      op: name,
      args,
      text,
      ...this.#where(),
    };
  }
}
