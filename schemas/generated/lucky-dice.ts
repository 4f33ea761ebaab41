// Made from schemas/ by `npm run generate`. Do not edit.
import type { Json, JsonObject } from '../json.ts';
import type { Item as BaseItem } from './pack.ts';

export interface FileTypes {
  antes: Ante;
  blinds: Blind;
  bosses: Boss;
  categories: Category;
  combinations: Combination;
  dice: Die;
  modes: Mode;
  rarities: Rarity;
  tests: LuckyScenario;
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
   * What it does. {name} shows the value of params.name.
   */
  description?: string;
  /**
   * The name of an icon from game-icons.net, such as flame.
   */
  icon?: string;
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
     * The score that wins it.
     */
    target: number;
  }[];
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
   * What it does. {name} shows the value of params.name.
   */
  description?: string;
  /**
   * The name of an icon from game-icons.net, such as flame.
   */
  icon?: string;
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
   */
  boss?: boolean;
  /**
   * True if the shop opens afterwards.
   */
  shop?: boolean;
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
   * What it does. {name} shows the value of params.name.
   */
  description?: string;
  /**
   * The name of an icon from game-icons.net, such as flame.
   */
  icon?: string;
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
   * Antes draw their boss from one tier.
   */
  tier: number;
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
   * What it does. {name} shows the value of params.name.
   */
  description?: string;
  /**
   * The name of an icon from game-icons.net, such as flame.
   */
  icon?: string;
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
   * What it does. {name} shows the value of params.name.
   */
  description?: string;
  /**
   * The name of an icon from game-icons.net, such as flame.
   */
  icon?: string;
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
   * The exact faces that make it, such as [1, 2, 3, 4, 5, 6].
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
   * What it scores when its first group, or first face, is 1, 2, 3, 4, 5 and 6.
   *
   * @minItems 6
   * @maxItems 6
   */
  pointsByFace?: number[];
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
   * What it does. {name} shows the value of params.name.
   */
  description?: string;
  /**
   * The name of an icon from game-icons.net, such as flame.
   */
  icon?: string;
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
   * How often the shop offers it, and at what price.
   */
  rarity: string;
  /**
   * Its family, which gives it a colour and which other dice can look for.
   */
  category: string;
  /**
   * How many slots it fills.
   */
  slots?: number;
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
   * What it does. {name} shows the value of params.name.
   */
  description?: string;
  /**
   * The name of an icon from game-icons.net, such as flame.
   */
  icon?: string;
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
   * How many dice are thrown at the start of a turn.
   */
  dice: number;
  /**
   * The money that a run starts with.
   */
  money: number;
  /**
   * The dice slots that a run starts with.
   */
  slots: number;
  /**
   * The antes, in order.
   *
   * @minItems 1
   * @maxItems 100
   */
  antes: string[];
  /**
   * The shop's figures.
   */
  shop: {
    /**
     * How many dice are on sale.
     */
    offers: number;
    /**
     * The price of a visit's first reroll.
     */
    rerollPrice: number;
    /**
     * What each reroll adds to the price of the next.
     */
    rerollStep: number;
    /**
     * The share of its price that a die sells for, rounded down.
     */
    sellShare: number;
    /**
     * The least that a die sells for.
     */
    minSellPrice: number;
  };
}
/**
 * A rarity of Special Dice.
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
   * What it does. {name} shows the value of params.name.
   */
  description?: string;
  /**
   * The name of an icon from game-icons.net, such as flame.
   */
  icon?: string;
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
  price: {
    /**
     * The lowest price.
     */
    min: number;
    /**
     * The highest price.
     */
    max: number;
  };
  /**
   * The colour of its border.
   */
  color: string;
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
   * Starts at the ante's boss blind, with this boss.
   */
  boss?: string;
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
   * Starts in the shop, with these dice on sale at their lowest prices.
   *
   * @maxItems 12
   */
  shop?: string[];
}
export interface LuckyStep {
  /**
   * Facts and the values that they must have.
   */
  expect?: JsonObject;
  /**
   * Answers the open question with this amount.
   */
  answer?: number;
  /**
   * True if the move beside this must be illegal.
   */
  refused?: boolean;
  /**
   * The numbers that chance, pick, random and Math.random draw during the move beside this. chance(p) is true below p.
   */
  luck?: number[];
  /**
   * Rolls, and forces these faces: one for each die in hand.
   *
   * @minItems 1
   * @maxItems 10
   */
  roll?: number[];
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
   * Goes on from the payout or the shop.
   */
  next?: true;
  /**
   * Buys this die.
   */
  buy?: string;
  /**
   * Sells the leftmost held die of this entry.
   */
  sell?: string;
  /**
   * Pays for new offers.
   */
  reroll?: true;
}

export type EventName =
  | 'score'
  | 'blindStart'
  | 'turnStart'
  | 'beforeRoll'
  | 'roll'
  | 'farkle'
  | 'kept'
  | 'hotDice'
  | 'bank'
  | 'turnEnd'
  | 'payout'
  | 'shop'
  | 'table'
  | 'mayKeep'
  | 'mayBank'
  | 'price'
  | 'view';

export type Item = BaseItem & {
  category: string | null;
  rarity: string | null;
  rank: number;
};

export interface Facts {
  'roll.faces': number[];
  'keep.faces': number[];
  'keep.combinations': string[];
  'keep.tablePoints': number;
  'keep.leftOut': number;
  'keep.score': number;
  'turn.points': number;
  'turn.rolls': number;
  'turn.keeps': number;
  'turn.thrown': number;
  'turn.kept': number[];
  'turn.hand': number;
  'turn.hidden': boolean;
  'blind.score': number;
  'blind.target': number;
  'blind.overPercent': number;
  'blind.turnsLeft': number;
  'blind.farkles': number;
  'blind.hotDice': number;
  'blind.boss': string | null;
  'run.money': number;
  'run.ante': number;
  'run.slots': number;
  'run.bestScore': number;
  'run.dice': string[];
  'run.held': Item[];
  'run.phase': string;
  'sale.price': number;
  'sale.die': string | null;
  'shop.offers': string[];
}

export interface Operations {
  addPoints: [value: number];
  addMult: [value: number];
  multiply: [value: number];
  addMoney: [value: number];
  pay: [value: number, label: string];
  addScore: [value: number];
  addTarget: [value: number];
  addTurns: [value: number];
  banFace: [face: number];
  addTablePoints: [value: number, combination: string];
  refuse: [reason: string];
  setPrice: [value: number];
  hide: [what: string];
}
