import { shallowReactive } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { OperationStep } from '../../effects/trace.ts';
import type { Card } from '../../games/card.ts';
import type { LuckyNote, Phase } from '../../games/lucky-dice/state.ts';
import type { LuckyView } from '../../games/lucky-dice/view/index.ts';
import type { Performance } from '../playback.ts';
import { SOUNDS, melody, playSound, type Tone } from '../sound.ts';
import { notify } from '../ui/notices.ts';
import { token } from '../ui/tokens.ts';
import { TUMBLE_MS, type TableDie } from './dice-scene.ts';
import { HEARTBEAT, OMEN, SHOP_BELL, clatter, fanfare, locks, voiceOf } from './sounds.ts';
import { TERMS, afterStep, inRevealOrder, type Tally } from './tally.ts';

export interface Banner {
  text: string;
  tone: 'gold' | 'red' | 'green';
}

/** What one entry has just done. */
export interface Callout {
  /** Its place in the chain. */
  step: number;
  holder: number;
  name: string;
  text: string;
  tone: string;
}

/** Sparks and a shake of the table, with a force from 0 to 1. */
export interface Impact {
  color: string;
  force: number;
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
  impact: Impact | null;
  entrance: { boss: Card; caption: string } | null;
}

const AT_REST = { tumbling: false, banner: null, callout: null, impact: null, entrance: null };
/** Operations whose result is shown in some other way. */
const UNANNOUNCED = ['setState', 'pay', 'include', 'includeBoss', 'achieve'];
/** The phases in which a roll lies on the table. */
const POSES: Partial<Record<Phase, TableDie['pose']>> = { landed: 'scoring', keep: 'scoring', farkle: 'dud' };
const WORRYING_CHANCE = 0.4;

/** Turns the trace of each move into what the player sees and hears. */
export class Reveal {
  readonly shown: Shown;
  /** The places in the hand of the dice that the player chose, which tell equal faces apart. */
  chosen: readonly number[] = [];
  #justKept = 0;
  #nextId = 0;

  constructor(view: LuckyView) {
    this.shown = shallowReactive({ view, hand: [], kept: [], tally: null, ...AT_REST });
  }

  settle(view: LuckyView): void {
    const { shown } = this;
    const pose = POSES[view.phase] ?? 'ready';
    const waiting = Array.from(
      { length: view.turn.hand },
      (_, index) => shown.hand[index]?.face ?? (index % 6) + 1,
    );
    Object.assign(shown, {
      view,
      hand: this.#dice(pose === 'ready' ? waiting : view.roll, pose, shown.hand),
      kept: this.#dice(view.turn.kept, 'kept', shown.kept),
      tally: view.steps.reduce(afterStep, null),
      ...AT_REST,
    } satisfies Shown);
  }

  *perform(view: LuckyView): Performance {
    const before = this.shown.view;
    let count = 0;
    if (view.phase === 'shop' && before.phase === 'payout') {
      this.settle(view);
      playSound(SHOP_BELL);
    }
    for (const step of inRevealOrder(view.steps)) {
      this.shown.tally = afterStep(this.shown.tally, step);
      if (step.type === 'note') yield* this.#note(step, view);
      else if (step.type === 'operation' && !UNANNOUNCED.includes(step.op) && !step.op.startsWith('ask'))
        yield* this.#act(step, count++);
    }

    const { boss } = view.blind;
    const known = boss && boss.uid === before.blind.boss?.uid ? before.blind.boss.parts : undefined;
    const joined = known && boss?.parts.find(({ key }) => !known.some((part) => part.key === key));
    if (joined) yield* this.#enter(joined, `${boss?.name} calls on`);
    const isAtRisk = view.turn.kept.length > 0 && (view.outlook?.farkleChance ?? 0) >= WORRYING_CHANCE;
    if (view.steps.length > 0 && (isAtRisk || view.phase === 'farkle')) playSound(HEARTBEAT);
  }

  /** Dice that already lie there stay. */
  #dice(
    faces: readonly number[],
    pose: TableDie['pose'],
    before: readonly (TableDie | null)[] = [],
  ): TableDie[] {
    return faces.map((face, index) => ({
      id: before[index]?.face === face ? before[index].id : this.#nextId++,
      face,
      pose,
    }));
  }

  *#act({ by, op, text }: OperationStep, step: number): Performance {
    const { shown } = this;
    const category = shown.view.dice.find(({ uid }) => uid === by.holder)?.category;
    const tone = TERMS.get(op) ?? 'gold';
    shown.callout = { step, holder: by.holder, name: by.name, text, tone };
    playSound(voiceOf(category?.theme, step));
    // Each step is quicker than the last, and a very long chain ends at once.
    if (step >= 40) return;
    if (op === 'addMult' || op === 'multiply')
      shown.impact = { color: category?.color ?? token(tone), force: 0.15 };
    yield Math.max(60, (TERMS.has(op) ? 420 : 560) * 0.88 ** step);
  }

  *#note(step: LuckyNote, view: LuckyView): Performance {
    const { shown } = this;
    shown.callout = null;
    switch (step.note) {
      case 'roll':
        return yield* this.#tumble({ hand: this.#dice(step.faces, 'scoring') });
      case 'change': {
        const staying = shown.hand.map((die, place) => (step.places.includes(place) ? null : die));
        return yield* this.#tumble({ hand: this.#dice(step.faces, 'scoring', staying) });
      }
      case 'keep':
        this.#moveToTray(step.faces);
        playSound(locks(step.faces.length));
        return yield 380;
      case 'replace':
        return yield* this.#tumble({
          kept: this.#dice(view.turn.kept, 'kept', shown.kept.slice(0, -this.#justKept)),
        });
      case 'scored': {
        const share = step.score / view.blind.target;
        shown.view = { ...shown.view, turn: { ...shown.view.turn, points: step.turnPoints } };
        if (share >= 0.5) shown.impact = { color: token('gold'), force: Math.min(1, share / 2) };
        playSound(fanfare(share));
        return yield 450;
      }
      case 'bank':
        shown.view = { ...shown.view, blind: { ...shown.view.blind, score: view.blind.score } };
        return yield* this.#announce(`Banked ${numberText(step.points)}`, 'green', SOUNDS.coin, 650);
      case 'farkle':
        shown.hand = shown.hand.map((die) => ({ ...die, pose: 'dud' }));
        shown.impact = { color: token('red'), force: 0.4 };
        return yield* this.#announce('Farkle!', 'red', SOUNDS.miss, 1_300);
      case 'spared':
        return yield* this.#announce('Saved!', 'green', melody([7, 12, 19]), 800);
      case 'hotDice':
        return yield* this.#announce('Hot dice!', 'gold', melody([12, 16, 19, 24]), 800);
      case 'skip':
        return yield* this.#announce(step.text, 'green', SOUNDS.coin, 800);
      case 'blind':
        this.settle(view);
        return view.blind.boss ? yield* this.#enter(view.blind.boss, view.blind.name) : undefined;
      case 'won':
        return yield* this.#announce('Blind won!', 'gold', SOUNDS.win, 800);
      case 'lost':
        return yield* this.#announce(step.text, 'red', SOUNDS.loss, 900);
      case 'stuck':
        notify({ text: step.text });
        return yield 900;
      case 'trade':
        return playSound(SOUNDS.coin);
      case 'use':
      case 'open':
        return playSound(melody([7, 14, 19], 0.05));
    }
  }

  *#tumble(dice: Partial<Pick<Shown, 'hand' | 'kept'>>): Performance {
    Object.assign(this.shown, dice, { tumbling: true });
    playSound(clatter(this.shown.kept.length));
    yield TUMBLE_MS;
    this.shown.tumbling = false;
  }

  *#enter(boss: Card, caption: string): Performance {
    this.shown.entrance = { boss, caption };
    playSound(OMEN);
    yield 500;
    this.shown.impact = { color: token('red'), force: 0.8 };
    yield 1_900;
    this.shown.entrance = null;
  }

  #moveToTray(faces: readonly number[]): void {
    const { shown } = this;
    const chosenFirst = [...this.chosen.flatMap((place) => shown.hand[place] ?? []), ...shown.hand];
    const kept: TableDie[] = [];
    for (const face of faces.toSorted()) {
      const die = chosenFirst.find((other) => other.face === face && !kept.includes(other));
      if (die) kept.push(die);
    }
    this.#justKept = kept.length;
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
