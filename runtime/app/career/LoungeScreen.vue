<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { computed, ref } from 'vue';
import { stageOf } from '../../stage/index.ts';
import { sendScores } from '../boards/outbox.ts';
import { useStored } from '../database.ts';
import { engine, shippedAlone } from '../engine.ts';
import MenuPage from '../MenuPage.vue';
import type { Shelf } from '../mods/shelf.ts';
import { startInCareer } from '../new-run.ts';
import { progressByStart } from '../saves.ts';
import StartAnewDialog from '../StartAnewDialog.vue';
import { choices, collect, makeWish, standingIn, unlockAll } from './career.ts';

const props = defineProps<{ game: string; shelf: Shelf }>();

const listing = computed(() => props.shelf.games.find(({ id }) => id === props.game));
const lounge = computed(() => listing.value && stageOf(props.game).lounge);

// Events open and close while the page stands still.
const minutes = ref(0);
useIntervalFn(() => minutes.value++, 60_000);

const shown = useStored(async () => {
  const { game, shelf } = props;
  void minutes.value;
  const standing = await standingIn(game);
  const [view, shippedView] = await Promise.all(
    [shelf.loaded, await shippedAlone()].map((loaded) =>
      engine.ask(loaded, (service) => service.lounge(game, standing)),
    ),
  );
  return { game, view, shippedView, time: standing.time, progress: await progressByStart() };
});
if (lounge.value) void collect(props.shelf.loaded, props.game).then(() => sendScores());

/** The start whose unfinished game would end. */
const confirming = ref<string>();

function start(key: string): void {
  confirming.value = undefined;
  void startInCareer(props.shelf, props.game, key);
}

function startOrAsk(key: string): void {
  if (shown.value?.progress[key]?.unfinished) confirming.value = key;
  else start(key);
}
</script>

<template>
  <MenuPage :title="listing?.name ?? 'Lounge'">
    <p v-if="!lounge" class="dim empty-note">This game has no lounge.</p>
    <component
      :is="lounge"
      v-else-if="shown"
      v-bind="shown"
      v-model:unlock-all="unlockAll"
      :choices="choices[game] ?? {}"
      @update:choices="choices = { ...choices, [game]: $event }"
      @start="startOrAsk"
      @buy="(address: string) => makeWish(shelf.loaded, game, { buy: address })"
    />
    <StartAnewDialog
      v-if="confirming"
      :name="listing?.name ?? game"
      @start="start(confirming)"
      @close="confirming = undefined"
    />
  </MenuPage>
</template>
