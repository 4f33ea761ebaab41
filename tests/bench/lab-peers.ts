// What the lab's speed is measured against.
import { createRequire } from 'node:module';
import { LogicEngine } from 'json-logic-engine';
import { getQuickJS } from 'quickjs-emscripten';

/** Plain Farkle with a threshold bot, on boardgame.io's reducer. The result plays a game and gives its turns. */
export function boardgameFarkle() {
  process.env.NODE_ENV = 'production';
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
    'boardgame.io/internal',
  );
  const TURNS = 30;

  function scoreOf(roll) {
    const counts = [0, 0, 0, 0, 0, 0, 0];
    for (const face of roll) counts[face]++;
    let [points, used] = [0, 0];
    for (let face = 1; face <= 6; face++) {
      const count = counts[face];
      if (count >= 3) points += (face === 1 ? 1_000 : face * 100) * (count - 2);
      else if (face === 1 || face === 5) points += count * (face === 1 ? 100 : 50);
      else continue;
      used += count;
    }
    return { points, used };
  }
  const endTurn = (G) => Object.assign(G, { points: 0, hand: 6, roll: [], turns: G.turns + 1 });
  const game = ProcessGameConfig({
    seed: 'bench',
    disableUndo: true,
    setup: () => ({ score: 0, points: 0, hand: 6, roll: [], turns: 0 }),
    moves: {
      roll({ G, random }) {
        const roll = random.D6(G.hand);
        if (scoreOf(roll).used === 0) endTurn(G);
        else G.roll = roll;
      },
      keep({ G }) {
        const { points, used } = scoreOf(G.roll);
        Object.assign(G, { points: G.points + points, hand: G.hand - used || 6, roll: [] });
      },
      bank({ G }) {
        G.score += G.points;
        endTurn(G);
      },
    },
  });
  const reduce = CreateGameReducer({ game });
  let games = 0;
  return () => {
    let state = InitializeGame({ game: { ...game, seed: games++ }, numPlayers: 1 });
    while (state.G.turns < TURNS) {
      const { roll, points, hand } = state.G;
      const type = roll.length > 0 ? 'keep' : points >= 300 && hand <= 3 ? 'bank' : 'roll';
      state = reduce(state, { type: 'MAKE_MOVE', payload: { type, args: [], playerID: '0' } });
    }
    return TURNS;
  };
}

/** All that an effect could want to know of a keep. */
export const EVENT = {
  roll: { faces: [5, 5, 1, 2, 3, 3], farkle: false },
  keep: { faces: [1, 5, 5], combinations: ['single-1', 'single-5', 'single-5'], tablePoints: 200 },
  turn: { points: 350, rolls: 2, keeps: 1, thrown: 9, hand: 6 },
  blind: { score: 400, target: 1_500, turnsLeft: 3, farkles: 0, boss: null },
  run: { money: 12, ante: 4, slots: 5 },
  params: { mult: 0.5 },
  state: {},
};

/** A QuickJS function that is kept, and gets the whole event as JSON. */
export async function keptFunction() {
  const context = (await getQuickJS()).newContext();
  const source = `(json) => {
    const { roll } = JSON.parse(json);
    return JSON.stringify([{ op: 'addMult', value: 0.5 * roll.faces.filter((face) => face === 5).length }]);
  }`;
  const handler = context.unwrapResult(context.evalCode(source));
  return () => {
    const result = context
      .newString(JSON.stringify(EVENT))
      .consume((json) => context.callFunction(handler, context.undefined, json));
    return JSON.parse(context.unwrapResult(result).consume(context.getString));
  };
}

/** True if the roll has two 5s or more, and the turn has fewer than 1,000 points. */
export function jsonLogicCondition() {
  const fives = { length: { filter: [{ var: 'roll.faces' }, { '===': [{ var: '' }, 5] }] } };
  return new LogicEngine().build({ and: [{ '>=': [fives, 2] }, { '<': [{ var: 'turn.points' }, 1_000] }] });
}
