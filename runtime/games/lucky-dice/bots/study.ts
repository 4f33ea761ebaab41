import type { JsonObject } from '../../../../schemas/json.ts';
import type { Playable } from '../../../effects/program.ts';
import type { Engine } from '../../game.ts';
import type { Ledger, Study, Table } from '../../study.ts';
import { hasEffect, isGoods } from '../content.ts';
import { hasLoadout, runScore } from '../modes.ts';
import type { Play } from '../play.ts';
import type { LuckyState } from '../state.ts';
import { paced } from './pace.ts';
import { carelessBot, thinkingBot } from './player.ts';
import { reachOf } from './reach.ts';
import { appraisalOf, holding, isHeld } from './worth.ts';

const TABLES: Table[] = [
  {
    id: 'antes',
    title: 'Where runs end',
    rows: 'Ante',
    columns: [
      { id: 'ended', label: 'Lost here, of those that came', type: 'share' },
      { id: 'score', label: 'Score of a blind', type: 'mean' },
      { id: 'money', label: 'Money after a blind', type: 'mean' },
    ],
  },
  {
    id: 'bosses',
    title: 'Bosses',
    rows: 'Boss',
    columns: [{ id: 'killed', label: 'Kill rate', type: 'share' }],
  },
];

function startingWith(given: JsonObject, entry: Playable): JsonObject | undefined {
  if (entry.kind === 'decks') return { ...given, deck: entry.key };
  if (entry.kind === 'levels') return { ...given, level: entry.key };
  return isHeld(entry) || entry.kind === 'bonuses' ? holding(given, entry) : undefined;
}

/** Notes each blind as it ends, and each ante as it is left. */
function watcher({ content }: Play, ledger: Ledger): (state: LuckyState) => void {
  let noted: LuckyState['blind'] | undefined;
  let ante: number | undefined;
  return ({ phase, blind, run, duel }) => {
    if (blind === noted || duel || (phase !== 'payout' && phase !== 'victory' && phase !== 'defeat')) return;
    noted = blind;
    const lost = Number(phase === 'defeat');
    if (ante !== undefined && ante !== run.ante) ledger.add('antes', ante, [0]);
    ante = phase === 'payout' ? run.ante : undefined;
    ledger.add('antes', run.ante, [phase === 'payout' ? undefined : lost, blind.score, run.money]);
    if (blind.boss !== null) ledger.add('bosses', content.get('bosses', blind.boss).address, [lost]);
  };
}

export function studyOf(play: Play, engine: Engine<LuckyState>): Study<LuckyState> {
  const { content } = play;
  const all = [...content.entries.values()];
  return {
    effects: play.effects,
    tables: TABLES,
    progressLabel: 'Blinds won',
    canBeWon: true,
    mostMoves: 20_000,
    startField: 'mode',
    reach: (mode) => reachOf(content, mode),
    defaults({ key }): JsonObject {
      const level = content.firstLevel;
      return level && hasLoadout(content.figures(key)) ? { level: level.key } : {};
    },
    obstacleKind: 'bosses',
    pairedKind: 'dice',
    subjects: () =>
      all.filter(
        (entry) =>
          startingWith({}, entry) ||
          entry.kind === 'shop-packs' ||
          (['bosses', 'synergies'].includes(entry.kind) && hasEffect(entry)),
      ),
    holding: startingWith,
    // The bot shuns what is switched off, so a shop pack without rules makes a difference too.
    lacking: (given, entry) => {
      const mode = content.figures(`${given.mode}`);
      if (entry.kind !== 'shop-packs') return undefined;
      if (entry.key === mode.duel?.draft) return null;
      return mode.shop.shelves.some(({ kinds, pool }) => kinds['shop-packs'] && pool === entry.linked.pool)
        ? given
        : undefined;
    },
    classOf(entry) {
      if (entry.kind === 'bosses') return entry.data.tier === undefined ? '' : `Tier ${entry.data.tier}`;
      if (!isGoods(entry)) return '';
      const { pool, rarity } = entry.linked;
      if (pool !== undefined) return content.get('pools', pool).program.name;
      return rarity === undefined ? '' : content.rarityOf(entry).program.name;
    },
    appraisal: appraisalOf(play, engine),
    bot: (seat) =>
      paced(play, seat.level, seat.level === 'careless' ? carelessBot(play) : thinkingBot(play, seat)),
    watcher: (ledger) => watcher(play, ledger),
    turns: ({ record }) => record.turns,
    progress: ({ record }) => record.blinds,
    score: (state) => runScore(state, content.figures(state.run.mode).score),
  };
}
