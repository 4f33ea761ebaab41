import type { Difficulty } from '../../../schemas/generated/dicetrix.ts';
import { need } from '../game.ts';
import { BasePlay } from '../play.ts';
import type { Content, Kind } from './content.ts';
import type { DicetrixNote, DicetrixState, Die } from './state.ts';

export class Play extends BasePlay<Content, DicetrixState, DicetrixNote> {
  /** The wave that is being scored or cleared, and the die of it that is being told of. */
  wave = { number: 0, dice: [] as Die[], points: 0, factor: 1, score: 0 };
  gone!: { cell: number; die: Die };
  fallMs = 0;
  readonly #wildTypes = [...this.content.dice.values()].flatMap(({ key, linked }) =>
    linked.wild ? key : [],
  );

  readonly isWild = ({ type }: Die): boolean => {
    const wild = this.#wildTypes;
    for (let at = 0; at < wild.length; at++) if (wild[at] === type) return true;
    return false;
  };

  get difficulty(): Difficulty {
    return need(this.content.difficulties, this.state.difficulty).linked;
  }

  sidesOf({ type }: Pick<Die, 'type'>): number {
    return need(this.content.dice, type).linked.sides;
  }

  /** One item stands for all the dice of a type, or with a booster. Undefined if there is none in play. */
  uidOf(kind: Kind, key: string | null): number | undefined {
    return this.effects.roster.held(kind).find(({ entry }) => entry === key)?.uid;
  }

  /** Puts a die type or booster in play, unless it is there or has no effect. */
  enlist(kind: 'dice' | 'boosters', key: string | null): void {
    const acts = key !== null && (this.content[kind].get(key)?.program.reactions.size ?? 0) > 0;
    if (acts && this.uidOf(kind, key) === undefined) this.effects.add(kind, key);
  }
}
