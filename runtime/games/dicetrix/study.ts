import { need, withReferred } from '../game.ts';
import type { Study, Table } from '../study.ts';
import type { Play } from './play.ts';
import { playerOf } from './player.ts';
import type { DicetrixState } from './state.ts';

const MILESTONES = [25, 50, 100, 200];

const TABLES: Table[] = [
  {
    id: 'survival',
    title: 'Survival',
    rows: 'Difficulty',
    needsAllRuns: true,
    columns: MILESTONES.map((pieces) => ({
      id: `${pieces}`,
      label: `Lasts ${pieces} pieces`,
      type: 'share',
    })),
  },
];

export function studyOf(play: Play): Study<DicetrixState> {
  const { content } = play;
  const namedByRules = new Set(
    [...content.dice.values(), ...content.boosters.values()].flatMap(({ references }) => references),
  );
  return {
    effects: play.effects,
    tables: TABLES,
    progressLabel: 'Pieces',
    canBeWon: false,
    isForScore: true,
    turnLabel: 'Piece',
    mostMoves: 20_000,
    // A limit in moves alone would give more pieces and points to whatever saves key presses.
    mostTurns: 500,
    startField: 'difficulty',
    reach(start) {
      const { types, boosters } = content.mixOf(need(content.difficulties, start.key).linked);
      const found = withReferred(content.entries, [
        start,
        ...types.keys.map((key) => need(content.dice, key)),
        ...boosters.keys.map((key) => need(content.boosters, key)),
      ]);
      return (entry) => found.has(entry);
    },
    subjects: () => [...content.dice.values(), ...content.boosters.values()],
    holding: () => undefined,
    lacking(given, { kind, key, program, address }) {
      const { types, boosters } = content.mixOf(need(content.difficulties, `${given.difficulty}`).linked);
      // A booster keeps its share of the dice, so that it is not judged by what the others would do with that.
      if (kind === 'boosters') return boosters.keys.includes(key) ? given : undefined;
      // A type that only rules bring in leaves nothing but its own rules to take away.
      if (!types.keys.includes(key))
        return namedByRules.has(address) && program.reactions.size === 0 ? null : undefined;
      return types.keys.length > 1 ? { ...given, withoutType: key } : null;
    },
    classOf: () => '',
    bot: (seat) => playerOf(play, seat),
    watcher(ledger) {
      let passed = 0;
      return ({ pieces, over, difficulty }) => {
        const { address } = need(content.difficulties, difficulty);
        for (; passed < MILESTONES.length; passed++) {
          const isReached = pieces >= MILESTONES[passed]!;
          if (!isReached && !over) return;
          const values = MILESTONES.map((_, at) => (at === passed ? Number(isReached) : undefined));
          ledger.add('survival', address, values);
        }
      };
    },
    turns: ({ pieces }) => pieces,
    progress: ({ pieces }) => pieces,
    score: ({ score }) => score,
  };
}
