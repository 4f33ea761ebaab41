// Made from schemas/ by `npm run generate`. Do not edit.
import type { Json, JsonObject } from '../json.ts';
import type { Item as BaseItem } from './pack.ts';

export interface FileTypes {
  achievements: Achievement;
  antes: Ante;
  blinds: Blind;
  bonuses: Bonus;
  bosses: Boss;
  categories: Category;
  combinations: Combination;
  consumables: Consumable;
  cosmetics: Cosmetic;
  currencies: Currency;
  decks: Deck;
  dice: Die;
  events: GameEvent;
  levels: Level;
  modes: Mode;
  modifiers: Modifier;
  pools: Pool;
  rarities: Rarity;
  'shop-packs': ShopPack;
  synergies: Synergy;
  tags: Tag;
  tests: LuckyScenario;
  trainings: Training;
  vouchers: Voucher;
}
/**
 * Something to earn, by the achieve operation in its rules or by a total over all runs.
 */
export interface Achievement {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * What it pays, by currency.
   */
  reward?: {
    [k: string]: number;
  };
  /**
   * True if it can be earned once in each run, and not just once.
   *
   * @default false
   */
  repeats?: boolean;
  /**
   * Earns it by a total over all runs.
   */
  total?: {
    /**
     * What is counted. found is the items and bosses in the collection.
     */
    of:
      'runs' | 'wins' | 'blinds' | 'bosses' | 'turns' | 'farkles' | 'hotDice' | 'points' | 'spent' | 'found';
    /**
     * The total that earns it.
     */
    least: number;
  };
}
export interface Rule {
  /**
   * The event that this rule waits for.
   */
  on: string;
  /**
   * An expression that must be true, such as count(roll.faces, 5) > 0.
   */
  if?: string;
  /**
   * The operations to apply, in order.
   *
   * @minItems 1
   */
  do: Action[];
}
export interface Action {
  /**
   * The operation.
   */
  op: string;
  [k: string]: Json | string;
}
/**
 * A stage of a run: its blinds and their targets.
 */
export interface Ante {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * The tier that its boss is drawn from. An empty tier gives way to the nearest one.
   */
  bossTier: number;
  /**
   * Its blinds, in order.
   *
   * @minItems 1
   * @maxItems 12
   */
  blinds: {
    /**
     * The type of blind.
     */
    blind: string;
    /**
     * The score that wins it. Only the blind of a duel goes without.
     */
    target?: number;
    /**
     * The boss of a boss blind. Without this, one is drawn.
     */
    boss?: string;
  }[];
}
/**
 * A type of blind. Antes give it a target.
 */
export interface Blind {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * The turns that the player has to reach the target.
   */
  turns: number;
  /**
   * True if the ante's boss is in play.
   *
   * @default false
   */
  boss?: boolean;
  /**
   * True if the shop opens afterwards.
   *
   * @default false
   */
  shop?: boolean;
  /**
   * True if the player may skip it for a tag, before its first roll.
   *
   * @default false
   */
  skippable?: boolean;
}
/**
 * A head start that the player can switch on before a run.
 */
export interface Bonus {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * What each run with it costs, by currency.
   */
  cost?: {
    [k: string]: number;
  };
}
/**
 * What the player must do before having it. Without this, nothing.
 */
export interface Unlock {
  /**
   * The achievement that must be earned first.
   */
  achievement?: string;
  /**
   * What it costs, by currency.
   */
  price?: {
    [k: string]: number;
  };
}
/**
 * A boss, which changes the rules of one blind.
 */
export interface Boss {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * Antes draw their boss from one tier. Without this, it is never drawn.
   */
  tier?: number;
  /**
   * The boss that it stands in for in a mode with mildBosses.
   */
  softens?: string;
}
/**
 * A family of Special Dice. Its icon stands in for dice without one.
 */
export interface Category {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * The colour of its icons.
   */
  color: string;
  /**
   * The particles and sound of its dice when they act.
   *
   * @default "shimmer"
   */
  theme?: 'shimmer' | 'embers' | 'signal' | 'prism' | 'omen' | 'coins';
}
/**
 * A row of the scoring table. It has faces or groups, and points or pointsByFace.
 */
export interface Combination {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * The exact faces that make it, such as [1, 2, 3, 4, 5, 6]. 0 is a blank.
   *
   * @minItems 1
   * @maxItems 10
   */
  faces?: number[];
  /**
   * The sizes of its groups of equal dice, each group of a different face. [2, 2, 2] is three pairs.
   *
   * @minItems 1
   * @maxItems 6
   */
  groups?: number[];
  /**
   * What it scores.
   */
  points?: number;
  /**
   * What it scores when its first group, or first face, is 1, 2, 3 and so on. A face past the end does not make it.
   *
   * @minItems 6
   * @maxItems 9
   */
  pointsByFace?: number[];
  /**
   * True if it scores only while an entry allows it, with allowCombination.
   *
   * @default false
   */
  dormant?: boolean;
}
/**
 * Something to use once. It sleeps in its slot until then.
 */
export interface Consumable {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * How often it is drawn, and what it costs. Without this, the commonest.
   */
  rarity: string;
  /**
   * Its price. Without this, one from its rarity's range.
   */
  price?: number;
  /**
   * How many the player may have at once. Without this, one die, voucher or modifier, and any number of the rest.
   */
  copies?: number;
  /**
   * Each copy that the player has multiplies the price by this.
   *
   * @default 1
   */
  priceFactor?: number;
  /**
   * Keeps it out of the ordinary stock. Only draws from this pool find it.
   */
  pool?: string;
  /**
   * When it can be used: before a roll, while choosing a keep, on a Farkle, when the blind is about to be lost, or in the shop.
   *
   * @minItems 1
   */
  when: ('roll' | 'keep' | 'farkle' | 'loss' | 'shop')[];
  /**
   * True if it stays in play after its use, until it destroys itself.
   *
   * @default false
   */
  lasts?: boolean;
}
/**
 * A look that the player can put on. A title is its name alone.
 */
export interface Cosmetic {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * What it changes.
   */
  slot: 'dice' | 'table' | 'background' | 'cards' | 'title';
  /**
   * The main colour: of the dice, the cloth, the glow or the shop's cards.
   */
  color: string;
  /**
   * The second colour: of the pips, the rail, the dark or the cards' edge.
   */
  trim: string;
}
/**
 * Something that is earned in runs, and spent between them.
 */
export interface Currency {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * Its colour.
   */
  color: string;
}
/**
 * A start that the player chooses before a run. Its rules are in play all run.
 */
export interface Deck {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
}
/**
 * A Special Die. The player holds it in a slot, and never throws it.
 */
export interface Die {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * How often the shop offers it, and at what price.
   */
  rarity: string;
  /**
   * Its price. Without this, one from its rarity's range.
   */
  price?: number;
  /**
   * How many the player may have at once. Without this, one die, voucher or modifier, and any number of the rest.
   */
  copies?: number;
  /**
   * Each copy that the player has multiplies the price by this.
   *
   * @default 1
   */
  priceFactor?: number;
  /**
   * Keeps it out of the ordinary stock. Only draws from this pool find it.
   */
  pool?: string;
  /**
   * Its family, which gives it a colour and which other dice can look for.
   */
  category: string;
  /**
   * How many slots it fills.
   *
   * @default 1
   */
  slots?: number;
}
/**
 * A run with one seed for everyone, which comes round by the calendar. Days turn at 00:00 UTC.
 */
export interface GameEvent {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * A day on which it opens, with its first mode.
   */
  from: string;
  /**
   * The days from one opening to the next.
   */
  every: number;
  /**
   * The days for which it stays open.
   */
  lasts: number;
  /**
   * The mode of each opening, in turn.
   *
   * @minItems 1
   * @maxItems 366
   */
  modes: string[];
  /**
   * How many attempts are free.
   */
  attempts: number;
  /**
   * What each further attempt costs. Without this, there are none.
   */
  attemptPrice?: {
    [k: string]: number;
  };
  /**
   * What finishing a first attempt pays.
   */
  reward?: {
    [k: string]: number;
  };
  /**
   * For a place on a hub's board, once that is final. The first that fits is paid.
   *
   * @maxItems 16
   */
  prizes?: {
    /**
     * Such as Top 10%.
     */
    name: string;
    /**
     * The share of the board that it is for. With 0, first place alone.
     */
    percent: number;
    /**
     * What it pays.
     */
    reward: {
      [k: string]: number;
    };
    /**
     * An achievement that it earns.
     */
    achievement?: string;
  }[];
}
/**
 * A level of difficulty. Its rules are in play all run.
 */
export interface Level {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * Multiplies every target.
   *
   * @default 1
   */
  targetFactor?: number;
}
/**
 * A way to play: the start of a run, its antes and its shop. Its rules are in play all run, and make the payout.
 */
export interface Mode {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * A mode whose rules are in play too, and which gives whatever this one leaves out of dice, money, slots, consumableSlots, interest, antes and shop.
   */
  like?: string;
  /**
   * Where the lounge offers it. Without this, it is on the title screen, and takes a deck, a level and bonuses.
   */
  group?: 'challenge' | 'event' | 'duel';
  /**
   * How many dice are thrown at the start of a turn.
   */
  dice?: number;
  /**
   * The money that a run starts with.
   */
  money?: number;
  /**
   * The dice slots that a run starts with.
   */
  slots?: number;
  /**
   * The consumable slots that a run starts with.
   */
  consumableSlots?: number;
  /**
   * The interest that each payout has, on the money held before it.
   */
  interest?: {
    /**
     * The money that earns $1.
     */
    per: number;
    /**
     * The most interest.
     */
    most: number;
  };
  /**
   * The antes, in order.
   *
   * @minItems 1
   * @maxItems 100
   */
  antes?: string[];
  /**
   * The shop's figures.
   */
  shop?: {
    /**
     * What is on sale.
     *
     * @minItems 1
     * @maxItems 8
     */
    shelves: Draw[];
    /**
     * The price of a visit's first reroll.
     */
    rerollPrice: number;
    /**
     * What each reroll adds to the price of the next.
     */
    rerollStep: number;
    /**
     * The share of its price that an item sells for, rounded down.
     */
    sellShare: number;
    /**
     * The least that an item sells for.
     */
    minSellPrice: number;
  };
  /**
   * Multiplies every target.
   *
   * @default 1
   */
  targetFactor?: number;
  /**
   * No commoner die is ever drawn.
   */
  leastRarity?: string;
  /**
   * Things that are never drawn.
   *
   * @maxItems 64
   */
  without?: string[];
  /**
   * True if each boss gives way to the one that softens it.
   *
   * @default false
   */
  mildBosses?: boolean;
  /**
   * Time limits, in seconds. With them, the fastest wins have a leaderboard.
   */
  clocks?: {
    /**
     * For each roll, keep or bank. After it the turn is lost.
     */
    decision: number;
    /**
     * For each visit to the shop.
     */
    shop: number;
    /**
     * For the whole run.
     */
    run: number;
  };
  /**
   * How many runs are played back to back, won or lost, for one score.
   *
   * @default 1
   */
  runs?: number;
  /**
   * What the score of a run is made of. Without this, it is the best blind.
   */
  score?: ScoreWeights;
  /**
   * Lets the player go on after the last ante, and gives that a leaderboard.
   */
  endless?: {
    /**
     * Each stands for the antes from its number on. Targets grow geometrically from one to the next.
     *
     * @minItems 1
     * @maxItems 32
     */
    antes: {
      /**
       * Its number.
       */
      from: number;
      /**
       * The ante.
       */
      ante: string;
    }[];
    /**
     * What each ante after the last of those multiplies the targets by.
     */
    growth: number;
    /**
     * Each is given afresh in every ante of its range.
     *
     * @maxItems 32
     */
    modifiers: {
      /**
       * The modifier.
       */
      modifier: string;
      /**
       * The first ante.
       */
      from: number;
      /**
       * The last ante. Without this, there is none.
       */
      to?: number;
    }[];
    /**
     * What the score on its leaderboard is made of.
     */
    score: ScoreWeights;
  };
  /**
   * Two players draft dice, and then take turns at the first blind. The blind has no target, and the higher total wins. It cannot have clocks, runs or endless.
   */
  duel?: {
    /**
     * The pack that they pick from in turn.
     */
    draft: string;
    /**
     * What each $1 adds to a total.
     */
    pointsPerDollar: number;
    /**
     * True if the bot is the second player.
     *
     * @default false
     */
    bot?: boolean;
  };
}
export interface Draw {
  /**
   * How many things are drawn.
   */
  count: number;
  /**
   * The odds of each kind, as weights.
   */
  kinds: {
    /**
     * The weight of dice.
     */
    dice?: number;
    /**
     * The weight of consumables.
     */
    consumables?: number;
    /**
     * The weight of vouchers.
     */
    vouchers?: number;
    /**
     * The weight of trainings.
     */
    trainings?: number;
    /**
     * The weight of modifiers.
     */
    modifiers?: number;
    /**
     * The weight of tags.
     */
    tags?: number;
    /**
     * The weight of shop packs.
     */
    'shop-packs'?: number;
  };
  /**
   * The odds of each rarity, as weights. Without this, the rarities' own.
   */
  rarities?: {
    [k: string]: number;
  };
  /**
   * Draws from this pool, and not from the ordinary stock.
   */
  pool?: string;
  /**
   * On a shelf of the shop: true if a reroll leaves it alone.
   *
   * @default false
   */
  stays?: boolean;
}
export interface ScoreWeights {
  /**
   * For each point of the best blind.
   */
  bestBlind?: number;
  /**
   * For each point banked.
   */
  points?: number;
  /**
   * For each ante reached.
   */
  ante?: number;
  /**
   * For each boss beaten.
   */
  bosses?: number;
  /**
   * For each different die that has been held.
   */
  dice?: number;
}
/**
 * A passive effect for the rest of the run. It takes no slot, and cannot be sold.
 */
export interface Modifier {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * How often it is drawn, and what it costs. Without this, the commonest.
   */
  rarity?: string;
  /**
   * Its price. Without this, one from its rarity's range.
   */
  price?: number;
  /**
   * How many the player may have at once. Without this, one die, voucher or modifier, and any number of the rest.
   */
  copies?: number;
  /**
   * Each copy that the player has multiplies the price by this.
   *
   * @default 1
   */
  priceFactor?: number;
  /**
   * Keeps it out of the ordinary stock. Only draws from this pool find it.
   */
  pool?: string;
}
/**
 * A stock that is kept apart, such as cursed items. Its name marks the things in it.
 */
export interface Pool {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * The colour of that mark.
   */
  color: string;
}
/**
 * A rarity: how often things are drawn, what they cost and how they look.
 */
export interface Rarity {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * Higher is rarer.
   */
  rank: number;
  /**
   * Its share of the shop's offers, against the other rarities' weights.
   */
  weight: number;
  /**
   * The range that its prices are drawn from.
   */
  price: PriceRange;
  /**
   * Another range for consumables.
   */
  consumablePrice?: PriceRange;
  /**
   * The colour of its border.
   */
  color: string;
  /**
   * How its border is drawn and moves.
   *
   * @default "plain"
   */
  look?: 'plain' | 'glow' | 'sparkle' | 'flame';
}
export interface PriceRange {
  /**
   * The lowest price.
   */
  min: number;
  /**
   * The highest price.
   */
  max: number;
}
/**
 * A pack of random things that the shop sells. Its own rules are in play while it is open.
 */
export interface ShopPack {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * How often it is drawn, and what it costs. Without this, the commonest.
   */
  rarity?: string;
  /**
   * Its price. Without this, one from its rarity's range.
   */
  price: number;
  /**
   * How many the player may have at once. Without this, one die, voucher or modifier, and any number of the rest.
   */
  copies?: number;
  /**
   * Each copy that the player has multiplies the price by this.
   *
   * @default 1
   */
  priceFactor?: number;
  /**
   * Keeps it out of the ordinary stock. Only draws from this pool find it.
   */
  pool?: string;
  /**
   * What it holds.
   *
   * @minItems 1
   * @maxItems 8
   */
  draws: Draw[];
  /**
   * How many of them the player may take. Without this, the player gets them all.
   */
  choose?: number;
}
/**
 * A named set of dice, which the game points out. Its own rules are in play while the player holds them all. It is removed with any of its dice.
 */
export interface Synergy {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  /**
   * The dice.
   *
   * @minItems 2
   * @maxItems 8
   */
  dice: string[];
}
/**
 * The reward for skipping a blind. It is in play until the player leaves the next shop.
 */
export interface Tag {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * How often it is drawn, and what it costs. Without this, the commonest.
   */
  rarity?: string;
  /**
   * Its price. Without this, one from its rarity's range.
   */
  price?: number;
  /**
   * How many the player may have at once. Without this, one die, voucher or modifier, and any number of the rest.
   */
  copies?: number;
  /**
   * Each copy that the player has multiplies the price by this.
   *
   * @default 1
   */
  priceFactor?: number;
  /**
   * Keeps it out of the ordinary stock. Only draws from this pool find it.
   */
  pool?: string;
}
/**
 * A scenario test of Lucky Dice.
 */
export interface LuckyScenario {
  /**
   * The rule that this test shows, as a sentence.
   */
  name: string;
  /**
   * The seed for all luck that the steps do not force.
   */
  seed?: string;
  given?: Given;
  /**
   * Moves and expectations, in order.
   *
   * @minItems 1
   */
  steps: LuckyStep[];
}
/**
 * Where the run starts. Without this, at the first blind of a new run.
 */
export interface Given {
  /**
   * The mode. Without this, the first one.
   */
  mode?: string;
  /**
   * The Special Dice held, from the left. Slots and duplicates are not checked.
   *
   * @maxItems 32
   */
  dice?: string[];
  /**
   * The consumables that the player has.
   *
   * @maxItems 32
   */
  consumables?: string[];
  /**
   * The vouchers that the player has.
   *
   * @maxItems 32
   */
  vouchers?: string[];
  /**
   * The trainings that the player has.
   *
   * @maxItems 32
   */
  trainings?: string[];
  /**
   * The modifiers that the player has.
   *
   * @maxItems 32
   */
  modifiers?: string[];
  /**
   * The tags that the player has.
   *
   * @maxItems 32
   */
  tags?: string[];
  /**
   * Starts at the ante's boss blind, with this boss.
   */
  boss?: string;
  /**
   * The ante's boss, without starting at its blind.
   */
  anteBoss?: string;
  /**
   * The player's money.
   */
  money?: number;
  /**
   * The ante, from 1.
   */
  ante?: number;
  /**
   * The blind within the ante, from 1.
   */
  blind?: number;
  /**
   * The blind's target.
   */
  target?: number;
  /**
   * The score already banked in the blind.
   */
  score?: number;
  /**
   * Starts in the shop, with these on sale at their lowest prices.
   *
   * @maxItems 12
   */
  shop?: string[];
  /**
   * The starting deck.
   */
  deck?: string;
  /**
   * The level of difficulty.
   */
  level?: string;
  /**
   * The starting bonuses.
   *
   * @maxItems 32
   */
  bonuses?: string[];
  /**
   * What the player has yet to unlock, and is never drawn.
   *
   * @maxItems 20000
   */
  locked?: string[];
  /**
   * True if each item that the run starts with hears buy, as if it had cost nothing.
   *
   * @default false
   */
  bought?: boolean;
  /**
   * True if achievements are in play, as they are in a real run.
   *
   * @default false
   */
  achievements?: boolean;
}
export interface LuckyStep {
  /**
   * Facts and the values that they must have.
   */
  expect?: JsonObject;
  /**
   * Answers the open question: an amount, a place in a list from 0, or a list of places.
   */
  answer?: number | number[];
  /**
   * True if the move beside this must be illegal.
   */
  refused?: boolean;
  /**
   * The numbers that chance, pick, random and Math.random draw during the move beside this. chance(p) is true below p.
   */
  luck?: number[];
  /**
   * Rolls, and forces these faces: one for each die in hand. With true, the seed decides.
   *
   * @minItems 1
   * @maxItems 10
   */
  roll?: number[] | boolean;
  /**
   * Keeps dice with these faces.
   *
   * @minItems 1
   * @maxItems 10
   */
  keep?: number[];
  /**
   * Banks the turn's points.
   */
  bank?: true;
  /**
   * Goes on from the payout, an open shop pack, the shop, a duelist's turn or one run of several.
   */
  next?: true;
  /**
   * Buys this.
   */
  buy?: string;
  /**
   * Sells the leftmost die or consumable of this entry.
   */
  sell?: string;
  /**
   * Pays for new offers.
   */
  reroll?: true;
  /**
   * Uses this consumable.
   */
  use?: string;
  /**
   * Accepts a Farkle or a lost blind that a consumable could answer.
   */
  accept?: true;
  /**
   * Skips the blind for a tag.
   */
  skip?: true;
  /**
   * Takes what lies at this place of the open shop pack, from 0.
   */
  take?: number;
  /**
   * Moves the held die at the first place to the second. Places count from 0.
   *
   * @minItems 2
   * @maxItems 2
   */
  order?: number[];
  /**
   * Lets a second pass, or so many. Only where something keeps time.
   */
  tick?: boolean | number;
  /**
   * Goes on after the victory.
   */
  endless?: true;
}
/**
 * An upgrade of the scoring table, which stacks.
 */
export interface Training {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * How often it is drawn, and what it costs. Without this, the commonest.
   */
  rarity?: string;
  /**
   * Its price. Without this, one from its rarity's range.
   */
  price: number;
  /**
   * How many the player may have at once. Without this, one die, voucher or modifier, and any number of the rest.
   */
  copies?: number;
  /**
   * Each copy that the player has multiplies the price by this.
   *
   * @default 1
   */
  priceFactor?: number;
  /**
   * Keeps it out of the ordinary stock. Only draws from this pool find it.
   */
  pool?: string;
}
/**
 * An upgrade for the rest of the run.
 */
export interface Voucher {
  /**
   * Unique among this pack's entries of this kind.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * What it does. {name} shows the value of params.name, or the present value of state.name.
   */
  description?: string;
  /**
   * An icon from game-icons.net, such as flame, or an image of this pack, such as assets/flame.png.
   */
  icon?: string;
  /**
   * A sound of this pack, such as assets/bell.ogg, which plays when the entry acts.
   */
  sound?: string;
  /**
   * Ids that it had in earlier versions. References and best scores follow them here.
   *
   * @maxItems 32
   */
  formerIds?: string[];
  /**
   * Where it stands in a menu, lowest first. Without this, last.
   */
  order?: number;
  /**
   * The figures to tune. Rules, scripts and the description all read them from here.
   */
  params?: {
    [k: string]: number | string | boolean;
  };
  /**
   * What each copy remembers, with its starting values. The setState operation changes it.
   */
  state?: JsonObject;
  /**
   * What it does, as when, if and do. Rules run from the top.
   */
  rules?: Rule[];
  /**
   * The path of a .js or .ts module in this pack, such as scripts/my-die.js. It runs after the rules.
   */
  script?: string;
  unlock?: Unlock;
  /**
   * How often it is drawn, and what it costs. Without this, the commonest.
   */
  rarity?: string;
  /**
   * Its price. Without this, one from its rarity's range.
   */
  price: number;
  /**
   * How many the player may have at once. Without this, one die, voucher or modifier, and any number of the rest.
   */
  copies?: number;
  /**
   * Each copy that the player has multiplies the price by this.
   *
   * @default 1
   */
  priceFactor?: number;
  /**
   * Keeps it out of the ordinary stock. Only draws from this pool find it.
   */
  pool?: string;
}

export type Item = BaseItem & {
  category: string | null;
  rarity: string | null;
  rank: number;
  mild: boolean;
};

export interface Facts {
  'roll.faces': number[];
  'roll.farkle': boolean;
  'roll.farkleChance': number;
  'keep.faces': number[];
  'keep.combinations': string[];
  'keep.tablePoints': number;
  'keep.leftOut': number;
  'keep.score': number;
  'turn.points': number;
  'turn.banked': number;
  'turn.rolls': number;
  'turn.keeps': number;
  'turn.thrown': number;
  'turn.kept': number[];
  'turn.hand': number;
  'turn.farkled': boolean;
  'turn.hidden': boolean;
  'blind.score': number;
  'blind.target': number;
  'blind.overPercent': number;
  'blind.turnsLeft': number;
  'blind.turn': number;
  'blind.farkles': number;
  'blind.hotDice': number;
  'blind.boss': string | null;
  'ante.farkles': number;
  'run.money': number;
  'run.ante': number;
  'run.slots': number;
  'run.consumableSlots': number;
  'run.bestScore': number;
  'run.dice': string[];
  'run.held': Item[];
  'run.consumables': string[];
  'run.vouchers': string[];
  'run.trainings': string[];
  'run.modifiers': string[];
  'run.tags': string[];
  'run.phase': string;
  'deal.entry': string;
  'deal.kind': string;
  'deal.price': number;
  'interest.per': number;
  'interest.most': number;
  'shop.rerolls': number;
  'shop.offers': string[];
  'shop.prices': number[];
  'pack.offers': string[];
  'blind.last': boolean;
  'run.mode': string;
  'run.level': string | null;
  'run.won': boolean;
  'run.farkles': number;
  'run.seconds': number;
  'run.achieved': string[];
  'run.score': number;
  'rival.money': number;
}

export interface Operations {
  addPoints: [value: number];
  addMult: [value: number];
  multiply: [value: number];
  addMoney: [value: number];
  pay: [value: number, label: string];
  addScore: [value: number];
  multiplyScore: [value: number];
  addTurnPoints: [value: number];
  addTarget: [value: number];
  addTurns: [value: number];
  setHand: [value: number];
  setFace: [places: number[], face: number];
  rethrow: [places: number[]];
  takeBackRoll: [];
  cancelFarkle: [];
  replaceKeep: [faces: number[]];
  continueTurn: [];
  loseBlind: [reason: string];
  restartBlind: [score: number];
  includeBoss: [tier: number];
  addSlots: [value: number, kind: 'dice' | 'consumables'];
  gain: [
    kind: 'dice' | 'consumables' | 'vouchers' | 'trainings' | 'modifiers' | 'tags' | 'shop-packs',
    entry: string,
  ];
  gainRandom: [
    kind: 'dice' | 'consumables' | 'vouchers' | 'trainings' | 'modifiers' | 'tags' | 'shop-packs',
    rarity: string | null,
  ];
  addOffer: [
    kind: 'dice' | 'consumables' | 'vouchers' | 'trainings' | 'modifiers' | 'tags' | 'shop-packs',
    rarity: string | null,
  ];
  askDice: [prompt: string, min: number, max: number];
  askFace: [prompt: string, faces: number[]];
  banFace: [face: number];
  banCombination: [combination: string];
  allowCombination: [combination: string];
  addTablePoints: [value: number, combination: string];
  addWeight: [face: number, value: number];
  replaceFace: [face: number, other: number];
  setFarkle: [value: boolean];
  refuse: [reason: string];
  setPrice: [value: number];
  setInterest: [per: number, most: number];
  hide: [what: 'turnPoints'];
  showCounter: [value: number, label: string];
  copyRandomDie: [];
  steal: [value: number];
  achieve: [];
}
