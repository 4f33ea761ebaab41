// The code behind the facts of schemas/lucky-dice/vocabulary.json.
import type { Facts, Item } from '../../../schemas/generated/lucky-dice.ts';
import type { FactReaders } from '../../effects/dialect.ts';
import { steady } from '../../effects/program.ts';
import { isLastBlind } from './blind.ts';
import { ON } from './events.ts';
import { heldConsumables, heldDice } from './inventory.ts';
import { isHidden } from './keep.ts';
import { runScore } from './modes.ts';
import type { Play } from './play.ts';
import { priceOf } from './shop.ts';
import { farkleChance } from './sides.ts';
import type { GoodsKind } from './state.ts';

const keysOf = (things: readonly { entry: string }[]): string[] => things.map(({ entry }) => entry);
const held = (kind: GoodsKind): ((play: Play) => string[]) =>
  steady((play: Play) => keysOf(play.effects.roster.held(kind)));

export const facts: FactReaders<Play, Facts> = {
  'roll.faces': ({ state }) => state.roll,
  'roll.farkle': (play) =>
    play.effects.event === ON.isFarkle ? play.isFarkle : play.state.phase === 'farkle',
  'roll.farkleChance': (play) => farkleChance(play) ?? -1,
  'keep.faces': ({ state }) => state.keep.faces,
  'keep.combinations': ({ state }) => state.keep.combinations,
  'keep.tablePoints': ({ state }) => state.keep.tablePoints,
  'keep.leftOut': ({ state }) => state.keep.leftOut,
  'keep.score': ({ state }) => state.keepScore,
  'turn.points': ({ state }) => state.turn.points,
  'turn.banked': ({ state }) => state.turn.banked,
  'turn.rolls': ({ state }) => state.turn.rolls,
  'turn.keeps': ({ state }) => state.turn.keeps,
  'turn.thrown': ({ state }) => state.turn.thrown,
  'turn.kept': ({ state }) => state.turn.kept,
  'turn.hand': ({ state }) => state.turn.hand,
  'turn.farkled': ({ state }) => state.turn.farkled,
  'turn.hidden': isHidden,
  'blind.score': ({ state }) => state.blind.score,
  'blind.target': ({ state }) => state.blind.target,
  'blind.overPercent': ({ state: { blind } }) => ((blind.score - blind.target) * 100) / blind.target,
  'blind.turnsLeft': ({ state }) => state.blind.turnsLeft,
  'blind.turn': ({ state }) => state.blind.turn,
  'blind.farkles': ({ state }) => state.blind.farkles,
  'blind.hotDice': ({ state }) => state.blind.hotDice,
  'blind.boss': ({ state }) => state.blind.boss,
  'blind.last': isLastBlind,
  'run.mode': ({ state }) => state.run.mode,
  'run.level': ({ effects }) => effects.roster.held('levels')[0]?.entry ?? null,
  'run.won': ({ state }) => state.run.won,
  'run.farkles': ({ state }) => state.record.farkles,
  'run.seconds': ({ state }) => state.clock.seconds,
  'run.achieved': ({ state }) =>
    state.record.achieved.flatMap(({ entry, run }) => (run === state.run.number ? entry : [])),
  'run.score': ({ state, mode, inBlind }) => runScore(state, mode.score, inBlind ? state.blind.score : 0),
  'rival.money': ({ state }) => state.duel?.rival.run.money ?? 0,
  'ante.farkles': ({ state }) => state.run.anteFarkles,
  'run.money': ({ state }) => state.run.money,
  'run.ante': ({ state }) => state.run.ante,
  'run.slots': ({ state }) => state.run.slots,
  'run.consumableSlots': ({ state }) => state.run.consumableSlots,
  'run.bestScore': ({ state }) => state.run.bestScore,
  'run.dice': held('dice'),
  'run.held': steady((play: Play) => heldDice(play) as Item[]),
  'run.consumables': steady((play: Play) => keysOf(heldConsumables(play))),
  'run.vouchers': held('vouchers'),
  'run.trainings': held('trainings'),
  'run.modifiers': held('modifiers'),
  'run.tags': held('tags'),
  'run.phase': ({ state }) => state.phase,
  'deal.entry': ({ deal }) => deal.entry,
  'deal.kind': ({ deal }) => deal.kind,
  'deal.price': ({ deal }) => deal.price,
  'interest.per': ({ interest }) => interest.per,
  'interest.most': ({ interest }) => interest.most,
  'shop.rerolls': ({ state }) => state.shop.rerolls,
  'shop.offers': ({ state }) => keysOf(state.shop.offers),
  'shop.prices': (play) => play.state.shop.offers.map((offer) => priceOf(play, offer)),
  'pack.offers': ({ state }) => keysOf(state.pack?.contents.filter(({ taken }) => !taken) ?? []),
};
