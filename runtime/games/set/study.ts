import { choicesOf as answersTo } from '../../effects/questions.ts';
import { fraction, hashSeed, pickOne, stream } from '../../effects/random.ts';
import type { Answer } from '../engine.ts';
import { need } from '../game.ts';
import type { Ledger, Seat, Study, Table } from '../study.ts';
import { cardsOnBoard, setOnBoard } from './board.ts';
import { pickOf, pickRefusal } from './moves.ts';
import type { Play } from './play.ts';
import { choicesOf } from './run.ts';
import type { SetMove, SetState } from './state.ts';

/** Finding a set is trivial for a program, so a level is a pace and a share of slips. */
const PLAYERS = {
  careless: { seconds: 16, slips: 0.2 },
  fair: { seconds: 10, slips: 0.07 },
  strong: { seconds: 5, slips: 0.01 },
};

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

function bot(play: Play, { level, seed }: Seat): (state: SetState) => SetMove | Answer {
  const { seconds, slips } = PLAYERS[level];
  const random = stream(hashSeed(seed));
  const nextLook = (): number => Math.round(seconds * (0.5 + fraction(random)));
  let wait = nextLook();
  return (state) => {
    const [question] = play.begin(state).state.effects.questions;
    if (question) return { type: 'answer', value: pickOne(random, answersTo(question)) ?? 0 };
    if (state.phase === 'choose') return { type: 'begin', round: pickOne(random, choicesOf(play)) };
    if (state.phase !== 'play') return { type: 'next' };
    if (wait-- > 0) return { type: 'tick' };
    wait = nextLook();
    const { setSize } = play.round;
    const cards = fraction(random) < slips ? cardsOnBoard(play).slice(0, setSize) : setOnBoard(play);
    return cards?.length === setSize && !pickRefusal(play, cards) ? pickOf(play, cards) : { type: 'noSet' };
  };
}

/** Looks at each new board for a set, and notes each round as it ends. */
function watcher(play: Play, ledger: Ledger): (state: SetState) => void {
  let board: unknown;
  let ended: unknown;
  return (state) => {
    const { round, phase } = state;
    const isNewBoard = phase === 'play' && round.board !== board;
    if (!isNewBoard && (!round.verdict || round === ended)) return;
    const { address } = need(play.content.rounds, round.key);
    board = round.board;
    if (isNewBoard) return ledger.add('rounds', address, [undefined, Number(!setOnBoard(play.begin(state)))]);
    ended = round;
    ledger.add('rounds', address, [Number(round.verdict?.won), undefined, round.score, round.seconds]);
  };
}

export function studyOf(play: Play): Study<SetState> {
  return {
    effects: play.effects,
    tables: TABLES,
    progressLabel: 'Rounds won',
    canBeWon: true,
    mostMoves: 20_000,
    startField: 'sequence',
    subjects: () => [...play.content.entries.values()].filter(({ program }) => program.reactions.size > 0),
    holding: () => undefined,
    classOf: () => '',
    bot: (seat) => bot(play, seat),
    watcher: (ledger) => watcher(play, ledger),
    turns: ({ shuffles }) => shuffles,
    progress: ({ path }) => path.length,
    score: ({ score }) => score,
  };
}
