// Made from schemas/ by `npm run generate`. Do not edit.
import type { Json, JsonObject } from '../json.ts';
import type { Item as BaseItem } from './pack.ts';

export interface FileTypes {
  boosters: Booster;
  dice: DieType;
  difficulties: Difficulty;
  tests: DicetrixScenario;
}
/**
 * A glow and a mark that any die can have. Its icon is the mark.
 */
export interface Booster {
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
   * The colour of its glow.
   */
  color: string;
  /**
   * How often it appears, among the boosters.
   *
   * @default 1
   */
  weight?: number;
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
 * A type of die. A difficulty gives it a weight.
 */
export interface DieType {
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
   * Its faces run from 1 to this. It also adds this to the score when it clears.
   */
  sides: number;
  /**
   * True if it is linked to every neighbour, whatever the numbers.
   *
   * @default false
   */
  wild?: boolean;
  /**
   * The colour of its body.
   */
  color: string;
  /**
   * Its outline.
   */
  shape: 'triangle' | 'square' | 'diamond' | 'kite' | 'pentagon' | 'hexagon' | 'octagon' | 'circle' | 'star';
}
/**
 * A way to play: the pieces, their dice, the speed and the reward.
 */
export interface Difficulty {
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
   * The limits of a piece.
   */
  piece: {
    /**
     * How wide it can be.
     */
    maxWidth: number;
    /**
     * How high it can be.
     */
    maxHeight: number;
    /**
     * The most dice in it.
     */
    maxDice: number;
    /**
     * A weight for each size from 1 to maxDice. Without this, all are as likely.
     */
    sizeWeights?: number[];
  };
  /**
   * The size of the board.
   */
  board?: {
    /**
     * In cells.
     *
     * @default 8
     */
    width?: number;
    /**
     * In cells.
     *
     * @default 16
     */
    height?: number;
  };
  /**
   * The weight of each die type.
   */
  dieTypes: {
    [k: string]: number;
  };
  /**
   * True if all the dice of a piece are of one type.
   *
   * @default false
   */
  uniformDice?: boolean;
  /**
   * The share of dice that have a booster.
   */
  boosterChance: number;
  /**
   * The weight of each booster. Without this, all boosters appear, by their own weights.
   */
  boosters?: {
    [k: string]: number;
  };
  /**
   * Milliseconds for each row that a piece falls.
   */
  fallMs: number;
  /**
   * The factor on the score of each wave.
   */
  scoreMultiplier: number;
}
/**
 * A scenario test of Dicetrix.
 */
export interface DicetrixScenario {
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
  steps: DicetrixStep[];
}
/**
 * Where the game starts. Without this, at a new game of the first difficulty.
 */
export interface Given {
  /**
   * The difficulty.
   */
  difficulty?: string;
  /**
   * Rows from the top, resting on the floor at the left. A cell is type:face, type:face+booster or a dot. The first piece then waits for a tick or a drop.
   *
   * @maxItems 40
   */
  board?: string[];
  /**
   * The first piece, written as the board is.
   *
   * @maxItems 40
   */
  piece?: string[];
  /**
   * The score so far.
   */
  score?: number;
  /**
   * Makes this die type common, whatever the difficulty.
   */
  featuredType?: string;
  /**
   * Leaves this die type out of new pieces.
   */
  withoutType?: string;
  /**
   * Makes this booster common, whatever the difficulty.
   */
  featuredBooster?: string;
}
export interface DicetrixStep {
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
   * Resolves the matches and cascades of the given board.
   */
  settle?: true;
  /**
   * Ends the game, and keeps its score.
   */
  quit?: true;
  /**
   * Moves the piece left. Takes true, or how many times.
   */
  left?: boolean | number;
  /**
   * Moves the piece right. Takes true, or how many times.
   */
  right?: boolean | number;
  /**
   * Turns it anticlockwise. Takes true, or how many times.
   */
  rotateLeft?: boolean | number;
  /**
   * Turns it clockwise. Takes true, or how many times.
   */
  rotateRight?: boolean | number;
  /**
   * A soft drop of one row. Takes true, or how many times.
   */
  down?: boolean | number;
  /**
   * A hard drop. Takes true, or how many times.
   */
  drop?: boolean | number;
  /**
   * Lets the time of one row pass. Takes true, or how many times.
   */
  tick?: boolean | number;
}

export type Item = BaseItem;

export interface Facts {
  'game.score': number;
  'game.pieces': number;
  'game.cleared': number;
  'game.over': boolean;
  'game.fallMs': number;
  'speed.fallMs': number;
  'board.width': number;
  'board.height': number;
  'board.cells': number[];
  'board.faces': number[];
  'board.sides': number[];
  'board.rows': string[];
  'piece.faces': number[];
  'wave.number': number;
  'wave.faces': number[];
  'wave.types': string[];
  'wave.boosters': string[];
  'wave.score': number;
  'die.cell': number;
  'die.face': number;
  'die.sides': number;
  'die.type': string;
  'die.beside': number[];
  'die.around': number[];
  'die.row': number[];
  'die.column': number[];
}

export interface Operations {
  addScore: [value: number];
  addPoints: [value: number];
  multiply: [value: number];
  remove: [cells: number[]];
  reroll: [cells: number[]];
  convert: [cells: number[], type: string];
  setFace: [cells: number[], face: number];
  boost: [cells: number[], booster: string];
  addRow: [type: string];
  setFallMs: [value: number];
  endGame: [reason: string];
}
