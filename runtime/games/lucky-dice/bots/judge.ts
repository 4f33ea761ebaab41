import { ON } from '../events.ts';
import { isHidden, legalKeeps, previewKeep } from '../keep.ts';
import type { Play } from '../play.ts';
import { sufferFarkle } from '../roll.ts';
import type { Keep } from '../scoring.ts';
import { bank, bankRefusal } from '../turn.ts';
import type { Odds } from './odds.ts';

/** How much of its idea of its items' strength a bot keeps from one keep to the next. */
const MEMORY = 0.85;
const USUAL_KEEP = 300;

/**
 * Says how good a place in a blind is, from 0 to 1. It knows no entry: the engine previews each keep, and
 * the rolls to come are taken as plain ones, scaled by what keeps have lately scored.
 */
export class Judge {
  /** The value of the latest choice. */
  value = 0;
  #scored = USUAL_KEEP;
  #listed = USUAL_KEEP;
  /** What it takes the turn's points to be, for when they are hidden. */
  #guess = 0;

  /** A thorough judge previews every keep, and also what a bank and a Farkle would do. */
  constructor(
    private readonly play: Play,
    private readonly isThorough: boolean,
    public odds: Odds,
  ) {}

  /** To be called after each keep that it has made. */
  learn({ tablePoints }: Keep): void {
    const { keepScore, turn } = this.play.state;
    this.#guess = (turn.keeps > 1 ? this.#guess : 0) + tablePoints * this.#strength();
    if (isHidden(this.play)) return;
    this.#guess = turn.points;
    this.#scored = this.#scored * MEMORY + Math.max(0, keepScore);
    this.#listed = this.#listed * MEMORY + Math.max(1, tablePoints);
  }

  /** Without `mustValue`, a lone keep is not looked into. */
  bestKeep(mustValue = false): Keep | undefined {
    const { play } = this;
    const keeps = legalKeeps(play);
    let [chosen] = keeps;
    if (keeps.length < 2 && !mustValue) return chosen;

    const hidden = isHidden(play);
    const points = this.#turnPoints(hidden);
    const { roll } = play.state;
    let best = -1;
    let sizesSeen = 0;
    for (const keep of keeps) {
      const size = keep.faces.length;
      if (!this.isThorough && sizesSeen & (1 << size)) continue;
      sizesSeen |= 1 << size;
      const score = hidden ? keep.tablePoints * this.#strength() : previewKeep(play, keep).value;
      const hand = roll.length - size || play.mode.dice;
      const value = Math.max(this.#ifBanked(points + score), this.#ifRolled(points + score, hand));
      if (value > best) {
        best = value;
        chosen = keep;
      }
      if (best >= 1 && !this.isThorough) break;
    }
    this.value = Math.max(0, best);
    return chosen;
  }

  wouldBank(): boolean {
    const { play } = this;
    const { hand, keeps } = play.state.turn;
    const points = keeps > 0 ? this.#turnPoints(isHidden(play)) : 0;
    this.value = this.#ifRolled(points, hand);
    if (bankRefusal(play) !== undefined) return false;

    const banked = this.#ifBanked(this.isThorough ? this.#gainBy(bank, points) : points);
    if (this.isThorough && play.effects.isHeard(ON.farkle)) {
      const harm = this.#ifBanked(0) - this.#ifBanked(this.#gainBy(sufferFarkle, points));
      this.value -= harm * (this.odds.farkleChances[hand] ?? 0);
    }
    if (banked < this.value) return false;
    this.value = banked;
    return true;
  }

  /** The value of the state as it is, with no question open. */
  standing(): number {
    const { phase } = this.play.state;
    if (phase === 'keep') this.bestKeep(true);
    else if (phase === 'roll') this.wouldBank();
    else if (phase === 'farkle' || phase === 'handover') return this.#ifBanked(0);
    else return phase === 'loss' || phase === 'defeat' ? 0 : 1;
    return this.value;
  }

  /** How much nearer the target is after a turn with these points ends in this way. */
  #gainBy(ending: (play: Play) => void, points: number): number {
    const { play } = this;
    const before = play.state.blind.target - play.state.blind.score;
    return play.rehearse(() => {
      play.state.turn.points = Math.round(points);
      ending(play);
      return before - (play.state.blind.target - play.state.blind.score);
    }).value;
  }

  /** A duel has no target to miss, so its last turn is played like any other. */
  #turns(): number {
    const { blind, duel } = this.play.state;
    return blind.turnsLeft + Number(duel !== null);
  }

  #strength(): number {
    return Math.max(0.1, this.#scored / this.#listed);
  }

  #turnPoints(hidden: boolean): number {
    const { turn } = this.play.state;
    if (!hidden) return turn.points;
    return turn.keeps > 0 ? this.#guess : 0;
  }

  /** The steps from the target, after these points. */
  #stepsShort(points: number): number {
    const { target, score } = this.play.state.blind;
    return Math.ceil((target - score - points) / (this.odds.step * this.#strength()));
  }

  #ifBanked(points: number): number {
    const need = Math.max(1, this.#stepsShort(0));
    return this.odds.ifBanked(this.#turns(), need, need - this.#stepsShort(points));
  }

  #ifRolled(points: number, hand: number): number {
    const need = Math.max(1, this.#stepsShort(0));
    return this.odds.ifRolled(this.#turns(), need, need - this.#stepsShort(points), hand);
  }
}
