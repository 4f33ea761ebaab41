import { need, withReferred } from '../game.ts';
import type { Ledger, Study, Table } from '../study.ts';
import { setOnBoard } from './board.ts';
import type { Play } from './play.ts';
import { playerOf } from './player.ts';
import { isAsking } from './run.ts';
import type { SetState } from './state.ts';

const TABLES: Table[] = [
  {
    id: 'rounds',
    title: 'Rounds',
    rows: 'Round',
    columns: [
      { id: 'passed', label: 'Pass rate', type: 'share' },
      { id: 'dead', label: 'Dead boards', type: 'share' },
      { id: 'score', label: 'Score', type: 'mean' },
      { id: 'seconds', label: 'Seconds', type: 'mean' },
    ],
  },
];

/** Looks at each new board for a set, and notes each round as it ends. One that the run stops in is not passed. */
function watcher(play: Play, ledger: Ledger): (state: SetState, isLast: boolean) => void {
  let board: unknown;
  let ended: unknown;
  return (state, isLast) => {
    const { round, phase } = state;
    const isNewBoard = phase === 'play' && round.board !== board;
    const isOver = round.board.length > 0 && (isLast || (phase !== 'play' && !isAsking(state)));
    if (!isNewBoard && (!isOver || round === ended)) return;
    const { address } = need(play.content.rounds, round.key);
    board = round.board;
    if (isNewBoard) ledger.add('rounds', address, [undefined, Number(!setOnBoard(play.begin(state)))]);
    if (!isOver) return;
    ended = round;
    ledger.add('rounds', address, [
      Number(round.verdict?.won === true),
      undefined,
      round.score,
      round.seconds,
    ]);
  };
}

export function studyOf(play: Play): Study<SetState> {
  const { entries, attributes, objectives } = play.content;
  return {
    effects: play.effects,
    tables: TABLES,
    progressLabel: 'Rounds won',
    canBeWon: true,
    isForScore: true,
    turnLabel: 'Deal',
    mostMoves: 20_000,
    startField: 'sequence',
    reach(start) {
      const found = withReferred(entries, [start]);
      return (entry) => found.has(entry);
    },
    subjects: () => [
      ...attributes.values().filter(({ program }) => program.reactions.size > 0),
      ...objectives.values(),
    ],
    holding: () => undefined,
    classOf: () => '',
    bot: (seat) => playerOf(play, seat),
    watcher: (ledger) => watcher(play, ledger),
    turns: ({ shuffles }) => shuffles,
    progress: ({ path }) => path.length,
    score: ({ score }) => score,
  };
}
