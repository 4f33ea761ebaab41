// Sends the best game of each local board to the hub, whenever the hub has not had it yet, and
// collects the prizes of the boards that are final.
import { ref } from 'vue';
import { HubError } from '../../play/hub-api.ts';
import { account, hub } from '../../stage/online/connection.ts';
import { notify } from '../../stage/ui/notices.ts';
import { collect } from '../career/career.ts';
import { read, write } from '../database.ts';
import { shippedAlone } from '../engine.ts';
import { wholeRun } from '../saves.ts';
import { localBoards } from './local.ts';

/** Goes up with each score that the hub takes. */
export const scoresSent = ref(0);

async function sendWaiting(fresh: string | undefined): Promise<void> {
  const [client, name] = [hub.value, account.value?.name];
  if (!client || !name) return;
  for (const [board, [best]] of await localBoards()) {
    const key = JSON.stringify([client.address, name, board]);
    const mark = `${best?.run} ${best?.score}`;
    if (!best || (await read((stores) => stores.objectStore('sent').get(key))) === mark) continue;
    try {
      const standing = await client.call(
        'submit',
        { board },
        await read((stores) => wholeRun(stores, best.run)),
      );
      scoresSent.value++;
      notify({ text: `You are number ${standing.best.rank} in ${best.name}.` });
    } catch (error) {
      if (!(error instanceof HubError)) throw error;
      const detail = error.message;
      if (error.isPassing)
        return void (fresh && notify({ text: 'Your score is kept, and will be sent later.', detail }));
      notify({
        text: `The hub did not take your score in ${best.name}.`,
        detail,
        failure: best.run === fresh,
      });
    }
    await write((stores) => stores.objectStore('sent').put(mark, key));
  }
}

async function collectPrizes(): Promise<void> {
  if (!hub.value || !account.value) return;
  const { placements } = await hub.value.call('placements');
  for (const game of new Set(placements.map(({ board }) => board.slice(0, board.indexOf('.'))))) {
    const own = placements.flatMap(({ board, ...place }) =>
      board.startsWith(`${game}.`) ? [{ ...place, board: board.slice(game.length + 1) }] : [],
    );
    await collect(await shippedAlone(), game, own);
  }
}

let sending = Promise.resolve();

/** `fresh` is the id of a run that has just ended, whose player is waiting to hear. */
export function sendScores(fresh?: string): Promise<void> {
  // Where storage or the hub fails, the next call tries again.
  return (sending = sending
    .then(() => sendWaiting(fresh))
    .then(collectPrizes)
    .catch(() => {}));
}
