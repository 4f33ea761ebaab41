<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { BoardCard } from '../../play/boards.ts';
import { readBundle } from '../../play/bundle.ts';
import { account, hub } from '../../stage/online/connection.ts';
import { goTo, linkTo } from '../../stage/route.ts';
import ChipChoice from '../../stage/ui/ChipChoice.vue';
import { notifyFailure } from '../../stage/ui/notices.ts';
import { importBundle } from '../backup.ts';
import { useStored } from '../database.ts';
import { engine, shippedAlone } from '../engine.ts';
import AccountButton from '../online/AccountButton.vue';
import HubTrouble from '../online/HubTrouble.vue';
import { usePages } from '../online/pages.ts';
import MenuPage from '../MenuPage.vue';
import type { Shelf } from '../mods/shelf.ts';
import { localBoards } from './local.ts';
import { scoresSent, sendScores } from './outbox.ts';
import ScoreTable from './ScoreTable.vue';

const props = defineProps<{ shelf: Shelf; id: string | undefined }>();

const PAST_BOARDS = 6;
const OWN_ENTRIES = 10;

void sendScores();
const local = useStored(localBoards);
const open = computedAsync(
  async () => engine.ask(await shippedAlone(), (service) => service.boards(Date.now())),
  [],
);
/** A link may name a board that has closed. Its id ends in the day that it opened. */
const linked = computedAsync(async () => {
  const time = Date.parse(/\d{4}-\d\d-\d\d$/.exec(props.id ?? '')?.[0] ?? '');
  const then = time ? await engine.ask(await shippedAlone(), (service) => service.boards(time)) : [];
  return then.filter(({ id }) => id === props.id);
}, []);
const boards = computed((): BoardCard[] => {
  const past = [...(local.value?.values() ?? [])].flatMap(([best]) =>
    best && !open.value.some(({ id }) => id === best.board)
      ? [{ ...best, id: best.board, game: best.board.split('.')[0] ?? '' }]
      : [],
  );
  const listed = [...open.value, ...past.slice(0, PAST_BOARDS)];
  return [...listed, ...linked.value.filter(({ id }) => !listed.some((other) => other.id === id))];
});
const board = computed(() => boards.value.find(({ id }) => id === props.id) ?? boards.value[0]);
const groups = computed(() =>
  props.shelf.games
    .map(({ id, name }) => ({
      name,
      choices: boards.value
        .filter(({ game }) => game === id)
        .map((one) => ({ value: one.id, label: one.name })),
    }))
    .filter(({ choices }) => choices.length > 0),
);

const own = computed(() =>
  (local.value?.get(board.value?.id ?? '') ?? []).slice(0, OWN_ENTRIES).map(({ score, time, run }, at) => {
    const name = new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    return { rank: at + 1, name, score, time, replay: run };
  }),
);

const { pages, failure, retry, more } = usePages((after) => {
  void scoresSent.value;
  return board.value && hub.value?.call('board', { board: board.value.id, after });
});
const everyone = computed(() => {
  const entries = pages.value.flatMap((page) => page.entries);
  const mine = pages.value[0]?.own;
  return !mine || entries.some(({ replay }) => replay === mine.replay) ? entries : [...entries, mine];
});

const show = (id: string): void => location.replace(linkTo('boards', id));

async function watchOnHub(id: string): Promise<void> {
  try {
    const bytes = await hub.value?.call('replay', { id });
    const { runs, archives } = await readBundle(new Blob(bytes && [bytes]));
    const player = everyone.value.find(({ replay }) => replay === id)?.name;
    const named = runs?.slice(0, 1).map((run) => ({ ...run, name: `${String(run.name)}, by ${player}` }));
    goTo('watch', ...(await importBundle({ pipwright: 1, runs: named, archives })));
  } catch (error) {
    notifyFailure('That replay could not be fetched.', error);
  }
}
</script>

<template>
  <MenuPage title="Boards">
    <template #corner><AccountButton /></template>
    <div v-for="{ name, choices } in groups" :key="name" class="cluster">
      <span class="caption">{{ name }}</span>
      <ChipChoice
        :label="`Boards of ${name}`"
        :choices
        :model-value="board?.id ?? ''"
        @update:model-value="show"
      />
    </div>
    <div v-if="board" class="sides">
      <section v-if="hub" class="panel">
        <h2>
          Everyone <span v-if="pages[0]" class="caption">{{ numberText(pages[0].total) }} in all</span>
        </h2>
        <HubTrouble v-if="failure" :failure @retry="(retry(), sendScores())" />
        <ScoreTable
          v-else-if="everyone.length > 0"
          label="Everyone"
          :entries="everyone"
          :unit="board.unit"
          :own="pages[0]?.own?.replay"
          @watch="watchOnHub"
        />
        <p v-else class="dim empty-note" role="status">
          {{ pages[0] ? 'No scores yet.' : 'Asking the hub…' }}
        </p>
        <button v-if="pages.at(-1)?.next" class="button quiet" @click="more">Show more</button>
        <p v-if="!account" class="dim">Sign in, and your best games are sent here.</p>
      </section>
      <section class="panel">
        <h2>On this device</h2>
        <ScoreTable
          v-if="own.length > 0"
          label="On this device"
          :entries="own"
          :unit="board.unit"
          @watch="goTo('watch', $event)"
        />
        <p v-else class="dim empty-note">No scores yet. Only games without mods count.</p>
      </section>
    </div>
  </MenuPage>
</template>

<style scoped>
.cluster > .caption {
  width: 84px;
}

.sides {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
  gap: 14px;
  align-items: start;
}

section {
  display: grid;
  gap: 10px;
  padding: 14px;
}

h2 {
  font-size: 22px;
}
</style>
