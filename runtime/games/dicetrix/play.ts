import type { Difficulty } from '../../../schemas/generated/dicetrix.ts';
import { addAllHeld } from '../../effects/lineup.ts';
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

  /** Puts die types or boosters in play, but none that is there or has no effect. */
  enlist(kind: 'dice' | 'boosters', keys: readonly (string | null)[]): void {
    const present = new Set(this.effects.roster.held(kind).map(({ entry }) => entry));
    const acts = (key: string | null): key is string =>
      key !== null && !present.has(key) && (this.content[kind].get(key)?.program.reactions.size ?? 0) > 0;
    addAllHeld(this.effects, kind, [...new Set(keys)].filter(acts));
  }
}
