import { shallowReactive } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { OperationStep } from '../../effects/trace.ts';
import type { LuckyNote } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view.ts';
import type { Performance } from '../playback.ts';
import { SOUNDS, melody, playSound, type Tone } from '../sound.ts';
import { notify } from '../ui/notices.ts';
import { TUMBLE_MS, type TableDie } from './dice-scene.ts';
import { TERMS, afterStep, inRevealOrder, type Tally } from './tally.ts';

export interface Banner {
  text: string;
  tone: 'gold' | 'red' | 'green';
}

/** What one entry has just done. */
export interface Callout {
  holder: number;
  name: string;
  text: string;
  tone: string;
}

/** What is on the table. It trails the game while a move is acted out. */
export interface Shown {
  view: LuckyView;
  hand: readonly TableDie[];
  kept: readonly TableDie[];
  tumbling: boolean;
  tally: Tally | null;
  banner: Banner | null;
  callout: Callout | null;
}

const CLATTER: Tone[] = [0.1, 0.2, 0.27, 0.38, 0.46, 0.55].map((delay, index) => ({
  hertz: 900 + ((index * 370) % 700),
  length: 0.018,
  volume: 0.5 - index * 0.05,
  slide: -40,
  delay,
}));

/** Turns the trace of each move into what the player sees and hears. */
export class Reveal {
  readonly shown: Shown;
  /** The places in the hand of the dice that the player chose, which tell equal faces apart. */
  chosen: readonly number[] = [];
  #nextId = 0;

  constructor(view: LuckyView) {
    const empty = { hand: [], kept: [], tumbling: false, tally: null, banner: null, callout: null };
    this.shown = shallowReactive({ view, ...empty });
  }

  settle(view: LuckyView): void {
    const { shown } = this;
    const choosing = view.phase === 'keep';
    const hand = choosing
      ? view.roll
      : Array.from({ length: view.turn.hand }, (_, index) => shown.hand[index]?.face ?? (index % 6) + 1);
    Object.assign(shown, {
      view,
      hand: this.#dice(hand, choosing ? 'scoring' : 'ready', shown.hand),
      kept: this.#dice(view.turn.kept, 'kept', shown.kept),
      tumbling: false,
      tally: view.steps.reduce(afterStep, null),
      banner: null,
      callout: null,
    } satisfies Shown);
  }

  *perform(view: LuckyView): Performance {
    let count = 0;
    for (const step of inRevealOrder(view.steps)) {
      this.shown.tally = afterStep(this.shown.tally, step);
      if (step.type === 'note') yield* this.#note(step, view);
      else if (step.type === 'operation' && !['setState', 'pay'].includes(step.op))
        yield* this.#act(step, count++);
    }
  }

  /** Dice that already lie there stay. */
  #dice(faces: readonly number[], pose: TableDie['pose'], before: readonly TableDie[] = []): TableDie[] {
    return faces.map((face, index) => ({
      id: before[index]?.face === face ? before[index].id : this.#nextId++,
      face,
      pose,
    }));
  }

  *#act({ by, op, text }: OperationStep, count: number): Performance {
    this.shown.callout = { holder: by.holder, name: by.name, text, tone: TERMS.get(op) ?? 'gold' };
    playSound(melody([Math.min(36, 12 + 2 * count)]));
    // Each step is quicker than the last, and a very long chain ends at once.
    if (count < 40) yield Math.max(60, 420 * 0.88 ** count);
  }

  *#note(step: LuckyNote, view: LuckyView): Performance {
    const { shown } = this;
    shown.callout = null;
    switch (step.note) {
      case 'roll':
        Object.assign(shown, { hand: this.#dice(step.faces, 'scoring'), tumbling: true });
        playSound(CLATTER);
        yield TUMBLE_MS;
        shown.tumbling = false;
        return;
      case 'keep':
        this.#moveToTray();
        playSound(melody([7]));
        return yield 380;
      case 'scored':
        shown.view = { ...shown.view, turn: { ...shown.view.turn, points: step.turnPoints } };
        playSound(melody([12, 19]));
        return yield 450;
      case 'bank':
        shown.view = { ...shown.view, blind: { ...shown.view.blind, score: view.blind.score } };
        return yield* this.#announce(`Banked ${numberText(step.points)}`, 'green', SOUNDS.coin, 650);
      case 'farkle':
        shown.hand = shown.hand.map((die) => ({ ...die, pose: 'dud' }));
        return yield* this.#announce('Farkle!', 'red', SOUNDS.miss, 1_300);
      case 'hotDice':
        return yield* this.#announce('Hot dice!', 'gold', melody([12, 16, 19, 24]), 800);
      case 'won':
        return yield* this.#announce('Blind won!', 'gold', SOUNDS.win, 800);
      case 'lost':
        return yield* this.#announce(step.text, 'red', SOUNDS.loss, 900);
      case 'stuck':
        notify({ text: step.text });
        return yield 900;
      case 'trade':
        return playSound(SOUNDS.coin);
    }
  }

  #moveToTray(): void {
    const { shown, chosen } = this;
    const kept = shown.hand.filter((_, index) => chosen.includes(index)).sort((a, b) => a.face - b.face);
    shown.hand = shown.hand.filter((die) => !kept.includes(die)).map((die) => ({ ...die, pose: 'ready' }));
    shown.kept = [...shown.kept, ...kept.map((die): TableDie => ({ ...die, pose: 'kept' }))];
  }

  *#announce(text: string, tone: Banner['tone'], sound: readonly Tone[], milliseconds: number): Performance {
    this.shown.banner = { text, tone };
    playSound(sound);
    yield milliseconds;
    this.shown.banner = null;
  }
}
