// Made from schemas/ by `npm run generate`. Do not edit.
import type { Json, JsonObject } from '../json.ts';

export interface FileTypes {
  bundle: Bundle;
  entry: EntryData;
  hub: HubShapes;
  locale: Locale;
  pack: Manifest;
  patch: Patch;
  run: SavedRun;
  scenario: Scenario;
  vocabulary: Vocabulary;
}
/**
 * What a player exports: a replay, a profile, or everything.
 */
export interface Bundle {
  /**
   * The format of this file.
   */
  pipwright: 1;
  /**
   * By hash: the zip of each pack that the rest names, in base64.
   */
  archives: {
    [k: string]: string;
  };
  /**
   * Each is checked when it is opened, so that one that cannot be read is still kept.
   */
  runs?: JsonObject[];
  profiles?: Profile[];
  mods?: InstalledMod[];
  /**
   * By start: the best score.
   */
  bests?: {
    [k: string]: number;
  };
  /**
   * By game: all that has been earned and spent in it.
   */
  deeds?: {
    [k: string]: Deed[];
  };
}
export interface Profile {
  name: string;
  packs: PackRef[];
}
/**
 * One version of a pack, with the settings that the player has changed.
 */
export interface PackRef {
  id: string;
  version: string;
  hash: string;
  settings?: {
    [k: string]: number | string | boolean;
  };
}
export interface InstalledMod {
  id: string;
  enabled: boolean;
  order: number;
  /**
   * The address of the hub that it came from.
   */
  hub?: string;
  /**
   * Where it was fetched from.
   */
  url?: string;
  /**
   * The one in use comes first.
   *
   * @minItems 1
   */
  versions: PackRef[];
}
export interface Deed {
  /**
   * A ledger takes each id once.
   */
  id: string;
  /**
   * It is not taken if the ledger has one of these.
   */
  formerIds?: string[];
  /**
   * What it adds to each total.
   */
  gains: {
    [k: string]: number;
  };
  /**
   * What the player is told.
   */
  text?: string;
  /**
   * True if a later deed with its id takes its place.
   */
  revises?: boolean;
}
/**
 * What every kind of entry has.
 */
export interface EntryData {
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
 * What a hub is sent, and what it answers.
 */
export interface HubShapes {
  health: HubHealth;
  signUp: SignUp;
  account: Account;
  packList: PackList;
  packPage: PackPage;
  plan: InstallPlan;
  published: Published;
  boardList: BoardList;
  boardPage: BoardPage;
  standing: Standing;
  placements: Placements;
  refusal: HubRefusal;
}
export interface HubHealth {
  /**
   * Its version.
   */
  pipwright: string;
}
export interface SignUp {
  name: string;
}
export interface Account {
  name: string;
  /**
   * The secret that signs in. It is given once, and the hub keeps only its hash.
   */
  token?: string;
}
export interface PackList {
  packs: PackListing[];
  /**
   * The `after` of the next page, if there is one.
   */
  next?: string;
}
export interface PackListing {
  id: string;
  name: string;
  description: string;
  game: string;
  owner: string;
  version: string;
  hash: string;
  /**
   * In milliseconds since 1970.
   */
  published: number;
}
export interface PackPage {
  pack: PackListing;
  readme: string;
  entries: ListedEntry[];
  versions: ListedVersion[];
}
export interface ListedEntry {
  kind: string;
  key: string;
  name: string;
  description: string;
  icon: string | null;
  /**
   * True if it is of another pack, and patched by this one.
   */
  changed: boolean;
}
export interface ListedVersion {
  version: string;
  hash: string;
  published: number;
  state: 'listed' | 'withdrawn' | 'taken-down';
}
export interface InstallPlan {
  /**
   * The pack itself, and then all that it needs.
   */
  packs: PackRef[];
}
export interface Published {
  pack: PackRef;
  /**
   * How many of its tests passed.
   */
  tests: number;
}
export interface BoardList {
  boards: ListedBoard[];
}
export interface ListedBoard {
  id: string;
  game: string;
  name: string;
}
export interface BoardPage {
  name: string;
  unit: 'points' | 'seconds';
  total: number;
  entries: BoardEntry[];
  /**
   * The caller's entry.
   */
  own?: BoardEntry;
  /**
   * The `after` of the next page, if there is one.
   */
  next?: string;
}
export interface BoardEntry {
  /**
   * Equal scores share one.
   */
  rank: number;
  name: string;
  score: number;
  time: number;
  /**
   * The id of its replay.
   */
  replay: string;
}
export interface Standing {
  /**
   * What the hub made of the replay.
   */
  score: number;
  best: BoardEntry;
}
export interface Placements {
  placements: Placement[];
}
export interface Placement {
  board: string;
  rank: number;
  total: number;
}
export interface HubRefusal {
  error: string;
  /**
   * As `pipwright validate --json` gives them.
   */
  problems?: JsonObject[];
}
/**
 * The texts of entries in one language. The name of the file, such as de.json or pt-BR.json, says which.
 */
export interface Locale {
  /**
   * By kind, and then by reference.
   */
  entries: {
    [k: string]: {
      [k: string]: Translation;
    };
  };
}
export interface Translation {
  /**
   * Its name.
   */
  name?: string;
  /**
   * Its description, with the same {names}.
   */
  description?: string;
  /**
   * By the text that its rules show: the translation.
   */
  texts?: {
    [k: string]: string;
  };
}
/**
 * The pack.json at the top of a pack.
 */
export interface Manifest {
  /**
   * The version of the pack format.
   */
  format: 1;
  /**
   * What other packs call this one. It comes before the colon in pack:id.
   */
  id: string;
  /**
   * The name that players see.
   */
  name: string;
  /**
   * A semantic version, such as 1.0.0.
   */
  version: string;
  /**
   * The id of the game that this pack builds on.
   */
  game: string;
  /**
   * A sentence or two for the mods screen.
   */
  description?: string;
  /**
   * Who made the pack.
   */
  authors?: string[];
  /**
   * The terms that the pack is shared under, such as MIT.
   */
  license?: string;
  /**
   * Packs that must load first, as pack id to version range.
   */
  dependencies?: {
    [k: string]: string;
  };
  /**
   * Packs that load first if they are there, as pack id to version range.
   */
  optionalDependencies?: {
    [k: string]: string;
  };
  /**
   * Packs that this one cannot load beside, as pack id to version range.
   */
  conflicts?: {
    [k: string]: string;
  };
  /**
   * What the player may change, by a key of your choice.
   */
  settings?: {
    [k: string]: Setting;
  };
  /**
   * Bounds on what bots achieve with this pack, which pipwright test checks.
   */
  balance?: BalanceBound[];
}
export interface Setting {
  /**
   * What the player sees.
   */
  name: string;
  /**
   * More about it.
   */
  description?: string;
  /**
   * The kind of the entry that it changes.
   */
  kind: string;
  /**
   * That entry.
   */
  target: string;
  /**
   * A number, text or switch of that entry, such as params.mult. Its value there is the default.
   */
  field: string;
  /**
   * The lowest number.
   */
  min?: number;
  /**
   * The highest number.
   */
  max?: number;
  /**
   * The only values that it takes.
   *
   * @minItems 2
   * @maxItems 16
   */
  choices?: (number | string | boolean)[];
}
export interface BalanceBound {
  /**
   * What must hold, in words.
   */
  name: string;
  /**
   * A table and a column of the report, such as runs.won, effects.won or bosses.killed.
   */
  figure: string;
  /**
   * The row: an entry's id, or a number such as an ante's.
   */
  of?: string | number;
  /**
   * The lowest value. A rate is from 0 to 1.
   */
  min?: number;
  /**
   * The highest value.
   */
  max?: number;
  /**
   * How many runs are played.
   *
   * @default 1000
   */
  runs?: number;
  /**
   * Who plays.
   *
   * @default "fair"
   */
  bot?: 'careless' | 'fair' | 'strong';
  /**
   * The id of the mode, difficulty or sequence.
   */
  start?: string;
  /**
   * The ids of items that every run begins with.
   */
  holding?: string[];
}
/**
 * A change to an entry of this pack or of one that it builds on.
 */
export interface Patch {
  /**
   * The folder that the target lives in, such as dice.
   */
  kind: string;
  /**
   * The entry to change.
   */
  target: string;
  /**
   * A JSON Merge Patch: objects merge key by key, null deletes a key, and anything else replaces.
   */
  merge?: JsonObject;
  /**
   * Items to add to the end of the target's lists, such as { "rules": [...] }.
   */
  append?: JsonObject;
  /**
   * Takes the target out of the game.
   */
  remove?: true;
}
/**
 * A game, finished or not. It is both the save and the replay.
 */
export interface SavedRun {
  format: 1;
  id: string;
  game: string;
  /**
   * The key of the mode, difficulty or sequence. Empty for a trial of one entry.
   */
  start: string;
  /**
   * Its name.
   */
  name: string;
  /**
   * In load order, with the game's own first.
   *
   * @maxItems 1000
   */
  packs: PackRef[];
  language?: string;
  setup: {
    seed: string;
    given?: JsonObject;
    broken?: string[];
  };
  /**
   * When it began, in milliseconds since 1970. Only a game that counts for leaderboards has this.
   */
  began?: number;
  /**
   * What it scored on each leaderboard.
   */
  standings?: RunStanding[];
  /**
   * When it was last played, in milliseconds since 1970.
   */
  changed: number;
  /**
   * True once it is over or given up.
   */
  ended: boolean;
  result?: {
    won: boolean;
    score: number;
  };
  /**
   * The score with which it was won, if it has been played on since.
   */
  wonWith?: number;
  steps: {
    move?: JsonObject;
    broken?: string;
  }[];
}
export interface RunStanding {
  board: string;
  name: string;
  unit: 'points' | 'seconds';
  score: number;
}
/**
 * A scenario test. Each game adds its own given and its own moves.
 */
export interface Scenario {
  /**
   * The rule that this test shows, as a sentence.
   */
  name: string;
  /**
   * The seed for all luck that the steps do not force.
   */
  seed?: string;
  /**
   * Where the game starts.
   */
  given?: JsonObject;
  /**
   * Moves and expectations, in order.
   *
   * @minItems 1
   */
  steps: ScenarioStep[];
}
export interface ScenarioStep {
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
}
/**
 * The events, facts and operations that rules and scripts can use.
 */
export interface Vocabulary {
  events: {
    [k: string]: EventDeclaration;
  };
  /**
   * By path, such as roll.faces.
   */
  facts: {
    [k: string]: FactDeclaration;
  };
  /**
   * The fields of an item.
   */
  item: {
    [k: string]: FactDeclaration;
  };
  operations: {
    [k: string]: OperationDeclaration;
  };
}
export interface EventDeclaration {
  description: string;
  /**
   * A question may be asked any number of times, so it allows no chance and no lasting change.
   */
  question?: boolean;
}
export interface FactDeclaration {
  /**
   * number, boolean, text, json, item, ref:<kind>, ref:own (the entry's own kind), ref:kind (the kind that the first argument, called kind, names), ref:any, name:kinds or name:operations, with [] for a list.
   */
  type: string;
  description: string;
  nullable?: boolean;
  /**
   * Where it can be read. Without this, everywhere. Scenario tests can read all of a game's facts.
   */
  events?: string[];
  /**
   * True if a test that is recorded from play expects this fact.
   */
  outcome?: boolean;
}
export interface OperationDeclaration {
  description: string;
  /**
   * Where it works. Without this, on every event that is not a question.
   */
  events?: string[];
  /**
   * Other entries may scale, shift and repeat it. Its first argument is a number.
   */
  adjustable?: boolean;
  /**
   * How the trace says it, with {name} for an argument and {+name} for a signed one.
   */
  reads?: string;
  /**
   * In the order that scripts pass them.
   *
   * @maxItems 3
   */
  args: ArgumentDeclaration[];
}
export interface ArgumentDeclaration {
  name: string;
  /**
   * number, boolean, text, json, item, ref:<kind>, ref:own (the entry's own kind), ref:kind (the kind that the first argument, called kind, names), ref:any, name:kinds or name:operations, with [] for a list.
   */
  type: string;
  description: string;
  /**
   * The only values that a text argument takes.
   */
  choices?: string[];
  nullable?: boolean;
}

export type Item = {
  uid: number;
  entry: string;
  kind: string;
  name: string;
  holder: number;
  position: number;
  off: boolean;
  copier: boolean;
  asleep: boolean;
};

export interface Facts {
  self: Item;
  items: Item[];
  'op.name': string;
  'op.value': number;
  'op.source': Item;
  'answer.type': string;
  'answer.value': number;
  'answer.values': number[];
  'answer.item': Item | null;
}

export interface Operations {
  setState: [key: string, value: Json];
  include: [entry: string];
  copy: [item: Item | null];
  switchOff: [items: Item[]];
  switchOn: [items: Item[]];
  destroy: [item: Item | null];
  askAmount: [prompt: string, min: number, max: number];
  askChoice: [prompt: string, choices: string[]];
  askItem: [prompt: string, items: Item[]];
  shift: [value: number];
  scale: [value: number];
  repeat: [value: number];
}
