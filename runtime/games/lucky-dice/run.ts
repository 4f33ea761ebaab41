import { loseRun, restartBlind, winBlind } from './blind.ts';
import { discardUsed, usableConsumables } from './consumables.ts';
import { stepDuel } from './duel.ts';
import { matchSynergies } from './inventory.ts';
import { currentTable, keepRefusal, legalKeeps } from './keep.ts';
import type { Play } from './play.ts';
import { judgeRoll, sufferFarkle, throwDice } from './roll.ts';
import { openPack } from './shop-pack.ts';
import { endTurn, startTurn } from './turn.ts';

/** Runs the game on until it needs the player. Any entry may have changed the score, the turns or the table. */
export function proceed(play: Play): void {
  do {
    discardUsed(play);
    matchSynergies(play);
  } while (play.inBlind ? stepDuel(play) || stepBlind(play) : stepShop(play));
}

/** Each step is false if it is for the player to go on. */
function stepShop(play: Play): boolean {
  const { run, phase, effects } = play.state;
  const waiting = run.packs[0];
  if (phase !== 'shop' || waiting === undefined || effects.questions.length > 0) return false;
  run.packs = run.packs.slice(1);
  openPack(play, waiting);
  return true;
}

function stepBlind(play: Play): boolean {
  const { state } = play;
  const { blind, phase } = state;
  if (blind.restartWith !== null) restartBlind(play, blind.restartWith);
  else if (blind.score >= blind.target) winBlind(play);
  else if (blind.turnsLeft === 0 && phase !== 'loss') state.phase = 'loss';
  else if (state.effects.questions.length > 0 || phase === 'roll') return false;
  else if (phase === 'throw') throwDice(play);
  else if (phase === 'landed') judgeRoll(play);
  else if (phase === 'keep') return legalKeeps(play).length === 0 && forfeitTurn(play);
  else if (phase === 'loss' && blind.turnsLeft > 0) startTurn(play);
  else if (usableConsumables(play).length > 0) return false;
  else accept(play);
  return true;
}

/** Lets a Farkle or a loss take its course. */
export function accept(play: Play): void {
  if (play.state.phase === 'farkle') sufferFarkle(play);
  else loseRun(play);
}

function forfeitTurn(play: Play): true {
  const [best] = currentTable(play).keepsIn(play.state.roll);
  const cause = (best && keepRefusal(play, best)) ?? 'Nothing scores any more.';
  play.note?.('stuck', `No keep is allowed, so the turn ends. ${cause}`);
  play.state.turn.points = 0;
  endTurn(play);
  return true;
}
