import type { Study, Table } from '../study.ts';
import type { Play } from './play.ts';
import { playerOf } from './player.ts';
import type { DicetrixState } from './state.ts';
import { need } from '../game.ts';

const MILESTONES = [25, 50, 100, 200];

const TABLES: Table[] = [
  {
    id: 'survival',
    title: 'Survival',
    rows: 'Difficulty',
    columns: MILESTONES.map((pieces) => ({
      id: `${pieces}`,
      label: `Lasts ${pieces} pieces`,
      type: 'share',
    })),
  },
];

export function studyOf(play: Play): Study<DicetrixState> {
  return {
    effects: play.effects,
    tables: TABLES,
    progressLabel: 'Pieces',
    canBeWon: false,
    mostMoves: 3_000,
    startField: 'difficulty',
    subjects: () => [...play.content.entries.values()].filter(({ program }) => program.reactions.size > 0),
    holding: () => undefined,
    classOf: () => '',
    bot: (seat) => playerOf(play, seat),
    watcher(ledger) {
      let passed = 0;
      return ({ pieces, over, difficulty }) => {
        const { address } = need(play.content.difficulties, difficulty);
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
