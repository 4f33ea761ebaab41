import type { Seed } from '../../effects/random.ts';
import type { LuckyState } from './state.ts';

/**
 * A copy that can be played on without changing the state. Each field is written out, in the order of a new
 * state: a spread gives objects of another hidden shape, which slows every function that sees both.
 */
export function copyOf(state: LuckyState, seed: Seed): LuckyState {
  const { effects, run, record, blind, turn } = state;
  return {
    effects: {
      seed,
      draws: effects.draws,
      nextUid: effects.nextUid,
      instances: effects.instances,
      memory: effects.memory,
      questions: effects.questions,
      broken: effects.broken,
    },
    seed: state.seed,
    given: state.given,
    phase: state.phase,
    run: {
      mode: run.mode,
      number: run.number,
      won: run.won,
      targetFactor: run.targetFactor,
      money: run.money,
      ante: run.ante,
      anteFarkles: run.anteFarkles,
      bosses: run.bosses,
      slots: run.slots,
      consumableSlots: run.consumableSlots,
      bestScore: run.bestScore,
      paid: run.paid,
      using: run.using,
      packs: run.packs,
      synergies: run.synergies,
    },
    record: {
      turns: record.turns,
      blinds: record.blinds,
      bosses: record.bosses,
      skips: record.skips,
      farkles: record.farkles,
      hotDice: record.hotDice,
      bestKeep: record.bestKeep,
      points: record.points,
      spent: record.spent,
      found: record.found,
      achieved: record.achieved,
    },
    blind: {
      index: blind.index,
      boss: blind.boss,
      target: blind.target,
      firstTarget: blind.firstTarget,
      score: blind.score,
      turn: blind.turn,
      turnsLeft: blind.turnsLeft,
      farkles: blind.farkles,
      hotDice: blind.hotDice,
      payout: blind.payout,
      restarts: blind.restarts,
      restartWith: blind.restartWith,
      lostTo: blind.lostTo,
    },
    turn: {
      points: turn.points,
      banked: turn.banked,
      rolls: turn.rolls,
      throws: turn.throws,
      keeps: turn.keeps,
      thrown: turn.thrown,
      hand: turn.hand,
      kept: turn.kept,
      farkled: turn.farkled,
      forced: turn.forced,
      changed: turn.changed,
    },
    roll: state.roll,
    keep: state.keep,
    keepScore: state.keepScore,
    shop: state.shop,
    pack: state.pack,
    clock: state.clock,
    duel: state.duel,
  };
}
