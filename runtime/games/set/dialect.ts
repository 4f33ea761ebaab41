// The code behind schemas/set/vocabulary.json.
import type { Facts, Operations } from '../../../schemas/generated/set.ts';
import vocabulary from '../../../schemas/set/vocabulary.json';
import { defineDialect, type FactReaders, type OperationHandlers } from '../../effects/dialect.ts';
import { addWhole, roundDown, saturate } from '../../effects/numbers.ts';
import { cardText, cardsInDeck, cardsOnBoard, redeal, setOnBoard } from './board.ts';
import { KINDS } from './content.ts';
import { compare } from './finder.ts';
import type { Play } from './play.ts';

function attributesThatAre(wanted: ReturnType<typeof compare>[number]): (play: Play) => string[] {
  return ({ deck, pick }) => {
    const verdicts = compare(deck.shape, pick.cards);
    return deck.attributes.flatMap(({ key }, at) => (verdicts[at] === wanted ? [key] : []));
  };
}

const facts: FactReaders<Play, Facts> = {
  'run.score': ({ state }) => state.score,
  'run.lives': ({ state }) => state.lives,
  'run.step': ({ state }) => state.step + 1,
  'run.phase': ({ state }) => state.phase,
  'round.entry': ({ state }) => state.round.key,
  'round.score': ({ state }) => state.round.score,
  'round.sets': ({ state }) => state.round.sets,
  'round.mistakes': ({ state }) => state.round.mistakes,
  'round.hints': ({ state }) => state.round.hints,
  'round.streak': ({ state }) => state.round.streak,
  'round.seconds': ({ state }) => state.round.seconds,
  'round.secondsLeft': (play) => play.secondsLeft ?? -1,
  'round.achieved': ({ state }) => state.round.achieved,
  'board.cards': (play) => cardsOnBoard(play).map((card) => cardText(play.deck, card)),
  'board.hasSet': (play) => setOnBoard(play) !== undefined,
  'deck.left': cardsInDeck,
  'pick.values': ({ deck, pick }) => pick.cards.flatMap((card) => cardText(deck, card).split(' ')),
  'pick.same': attributesThatAre('same'),
  'pick.different': attributesThatAre('different'),
  'pick.broken': attributesThatAre('broken'),
};

const operations: OperationHandlers<Play, Operations> = {
  addPoints({ pick }, value) {
    pick.points = saturate(pick.points + value);
    return value !== 0;
  },
  addScore({ state: { round } }, value) {
    round.score = addWhole(round.score, value, 0);
  },
  addBonus({ state }, value) {
    state.score = addWhole(state.score, value, 0);
  },
  addLives({ state }, value) {
    state.lives = addWhole(state.lives, value, 0);
  },
  addSeconds({ state: { round } }, value) {
    round.extraSeconds = addWhole(round.extraSeconds, value, -Infinity);
  },
  redeal(play, count) {
    redeal(play, roundDown(count));
  },
  achieve({ state: { round }, effects }) {
    const holder = effects.roster.actors.get(effects.actor.item.holder)?.item.entry;
    if (holder === undefined || round.achieved.includes(holder)) return false;
    round.achieved = [...round.achieved, holder];
  },
  endRound({ state: { round, phase } }, won, reason) {
    if (phase !== 'play') return false;
    round.verdict ??= { won, reason };
  },
  refuse(play, reason) {
    play.refuse(reason);
  },
};

export const dialect = defineDialect(vocabulary, KINDS, facts, operations);
