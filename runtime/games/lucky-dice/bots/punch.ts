// A die that has grown, or that completes a synergy, can be worth far more than it was in the trials.
import type { Item } from '../../../../schemas/generated/pack.ts';
import { valueAtUid } from '../../../effects/state.ts';
import { gain, holdsAll, matchSynergies } from '../inventory.ts';
import { currentTable, previewKeep } from '../keep.ts';
import type { Play } from '../play.ts';
import { land } from '../sides.ts';
import { newTurn } from '../turn.ts';
import type { Ware } from '../wares.ts';

const ROLLS = [
  [1, 2, 3, 5, 6, 6],
  [1, 2, 4, 4, 4, 5],
];
/** A swap may leave this share of what keeps score, for the sake of whatever else the new die does. */
const LEAST_SHARE = 0.6;

/** What the best keeps of some usual rolls score. It spoils the state. */
function punchOf(play: Play): number {
  let sum = 0;
  for (const roll of ROLLS) {
    play.state.turn = newTurn(play.mode.dice);
    land(play, roll);
    const [keep] = currentTable(play).keepsIn(roll);
    if (keep) sum += previewKeep(play, keep).value;
  }
  return sum;
}

function isAsInTrials(play: Play, { uid, entry }: Item): boolean {
  return (
    valueAtUid(play.state.effects.memory, uid) === undefined &&
    !play.content.actingSynergies.some(
      ({ linked }) => linked.dice.includes(entry) && holdsAll(play, linked.dice),
    )
  );
}

export function wouldWeaken(play: Play, sold: Item, bought: Ware): boolean {
  if (sold.kind !== 'dice' || isAsInTrials(play, sold)) return false;
  const before = play.rehearse(() => punchOf(play)).value;
  const after = play.rehearse(() => {
    play.effects.remove(sold.uid);
    gain(play, bought);
    matchSynergies(play);
    play.effects.settle();
    return punchOf(play);
  }).value;
  return after < before * LEAST_SHARE;
}
