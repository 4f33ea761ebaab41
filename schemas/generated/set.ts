// Made from schemas/ by `npm run generate`. Do not edit.
import type { Json, JsonObject } from '../json.ts';
import type { Item as BaseItem } from './pack.ts';

export interface FileTypes {
  attributes: Attribute;
  objectives: Objective;
  rounds: Round;
  sequences: Sequence;
  tests: SetScenario;
}
/**
 * Something in which cards can differ, and how each of its values is drawn.
 */
export interface Attribute {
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
   * By id. A patch can merge in more.
   */
  values: {
    [k: string]: AttributeValue;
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
export interface AttributeValue {
  /**
   * What players call it. Without this, its id.
   */
  name?: string;
  /**
   * How many symbols the card has.
   */
  count?: number;
  /**
   * The colour of the symbols. The name is printed too, for those who cannot see it.
   */
  color?: string;
  /**
   * The symbol, as an SVG path from -20 to 20 across and -40 to 40 down.
   */
  path?: string;
  /**
   * What is inside the symbols.
   */
  fill?: 'empty' | 'solid' | 'stripes' | 'dots' | 'half' | 'grid';
  /**
   * The frame of the card.
   */
  border?: 'none' | 'line' | 'dashed' | 'double' | 'dotted' | 'corners';
  /**
   * The colour of the card. The name is printed too.
   */
  background?: string;
  /**
   * How large the symbols are.
   */
  size?: number;
  /**
   * How far the symbols lean, in degrees.
   */
  tilt?: number;
  /**
   * One or two characters in a corner. Any number of attributes can use badges.
   */
  badge?: string;
}
/**
 * A bonus objective for rounds. Its effect says when it is achieved, and gives the reward.
 */
export interface Objective {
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
}
/**
 * A deck, a board and a goal.
 */
export interface Round {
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
   * The values in use, by attribute. The deck has one card for each combination.
   */
  attributes: {
    /**
     * @minItems 1
     * @maxItems 12
     */
    [k: string]: (string | number)[];
  };
  /**
   * The cards in a set.
   */
  setSize: number;
  /**
   * The cards on the table.
   */
  boardSize: {
    /**
     * Across.
     */
    columns: number;
    /**
     * Down.
     */
    rows: number;
  };
  /**
   * The points for each call. The score stops at 0.
   */
  scoring: {
    /**
     * For a set.
     */
    validSet: number;
    /**
     * For a pick that is no set.
     */
    invalidSet: number;
    /**
     * For calling no set when there is none.
     */
    noSetCorrect: number;
    /**
     * For calling no set when there is one.
     */
    noSetIncorrect: number;
  };
  /**
   * When the round ends.
   */
  endCondition: {
    /**
     * At a score, after so many sets, after so many seconds, or when the deck holds no more sets.
     */
    type: 'score' | 'sets' | 'time' | 'deck';
    /**
     * The score, sets or seconds.
     */
    target?: number;
  };
  /**
   * Passing one fails the round.
   */
  limits?: {
    /**
     * The time allowed.
     */
    seconds?: number;
    /**
     * The misses and wrong calls allowed.
     */
    mistakes?: number;
  };
  /**
   * The round is failed if it ends with less.
   */
  minScore?: number;
  /**
   * Bonus objectives.
   *
   * @maxItems 8
   */
  objectives?: string[];
}
/**
 * Rounds that are played one after another. Each sequence is a way to play in the menu.
 */
export interface Sequence {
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
   * The steps. Each is a round, or a list of rounds to choose from.
   *
   * @minItems 1
   * @maxItems 200
   */
  rounds: (string | string[])[];
  /**
   * Failing a round costs one, and repeats the round.
   *
   * @default 3
   */
  lives?: number;
}
/**
 * A scenario test of Set.
 */
export interface SetScenario {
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
  steps: SetStep[];
}
/**
 * Where the run starts. Without this, before the first round of the first sequence.
 */
export interface Given {
  /**
   * The sequence.
   */
  sequence?: string;
  /**
   * Its step, from 1.
   */
  step?: number;
  /**
   * Starts in this round. Without a sequence, it is played by itself.
   */
  round?: string;
  /**
   * Objectives that the first round has besides its own. The run then starts in that round.
   *
   * @maxItems 8
   */
  objectives?: string[];
  /**
   * The cards on the table, each as the ids of its values in the order of the round's attributes, such as "2 red oval". Other cells start empty.
   *
   * @maxItems 100
   */
  board?: string[];
  /**
   * The round's score so far.
   */
  score?: number;
  /**
   * The lives left.
   */
  lives?: number;
}
export interface SetStep {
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
   * Begins this round, or with true the first on offer.
   */
  begin?: string | boolean;
  /**
   * Picks the cards in these cells, from 1.
   *
   * @minItems 1
   * @maxItems 8
   */
  pick?: number[];
  /**
   * Picks whichever set is on the board.
   */
  find?: true;
  /**
   * Calls no set. Takes true, or how many times.
   */
  noSet?: boolean | number;
  /**
   * Asks for a hint. Takes true, or how many times.
   */
  hint?: boolean | number;
  /**
   * Lets a second pass. Takes true, or how many times.
   */
  tick?: boolean | number;
  /**
   * Goes on from a round's result.
   */
  next?: true;
}

export type Item = BaseItem;

export interface Facts {
  'run.score': number;
  'run.lives': number;
  'run.step': number;
  'run.phase': string;
  'round.entry': string;
  'round.score': number;
  'round.sets': number;
  'round.mistakes': number;
  'round.hints': number;
  'round.streak': number;
  'round.seconds': number;
  'round.secondsLeft': number;
  'round.achieved': string[];
  'board.cards': string[];
  'board.hasSet': boolean;
  'deck.left': number;
  'pick.values': string[];
  'pick.same': string[];
  'pick.different': string[];
  'pick.broken': string[];
}

export interface Operations {
  addPoints: [value: number];
  addScore: [value: number];
  addBonus: [value: number];
  addLives: [value: number];
  addSeconds: [value: number];
  redeal: [count: number];
  achieve: [];
  endRound: [won: boolean, reason: string];
  refuse: [reason: string];
}
