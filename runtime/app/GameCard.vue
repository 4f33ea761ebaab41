<script setup lang="ts">
import { Sofa } from '@lucide/vue';
import { useLocalStorage } from '@vueuse/core';
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { computed, ref } from 'vue';
import { numberText } from '../effects/numbers.ts';
import type { GameListing } from '../play/report.ts';
import { stageOf } from '../stage/index.ts';
import { linkTo } from '../stage/route.ts';
import GameIcon from '../stage/ui/GameIcon.vue';
import { useStored } from './database.ts';
import type { Shelf } from './mods/shelf.ts';
import { startRun } from './new-run.ts';
import { readProgress } from './saves.ts';
import StartAnewDialog from './StartAnewDialog.vue';

const props = defineProps<{ game: GameListing; shelf: Shelf }>();

const look = stageOf(props.game.id);
const lastChoice = useLocalStorage(`pipwright.start.${props.game.id}`, '');
const start = computed(
  () =>
    props.game.starts.find(({ key, formerKeys }) => [key, ...formerKeys].includes(lastChoice.value)) ??
    props.game.starts[0],
);
const progress = useStored(async () => start.value && readProgress(start.value));
const confirming = ref(false);

async function begin(): Promise<void> {
  if (start.value) await startRun(props.shelf, props.game.id, start.value);
}
</script>

<template>
  <section class="panel" :aria-label="game.name" :style="{ '--tone': look.color }">
    <GameIcon class="art" :name="look.icon" />
    <h2>{{ game.name }}</h2>
    <p>{{ look.tagline }}</p>
    <RadioGroupRoot
      v-if="game.starts.length > 1"
      class="starts"
      :aria-label="`How to play ${game.name}`"
      :model-value="start?.key"
      @update:model-value="lastChoice = String($event)"
    >
      <RadioGroupItem v-for="{ key, name } in game.starts" :key class="chip" :value="key">{{
        name
      }}</RadioGroupItem>
    </RadioGroupRoot>
    <p class="dim about">
      {{ start?.description }}
      <b v-if="progress?.best !== undefined">Best: {{ numberText(progress.best) }}</b>
    </p>
    <a v-if="look.lounge" class="button plain" :href="linkTo('lounge', game.id)"><Sofa /> Lounge</a>
    <div v-if="progress?.unfinished[0]" class="buttons">
      <a class="button big" :href="linkTo('play', progress.unfinished[0])">Continue</a>
      <button class="button big plain" @click="confirming = true">New game</button>
    </div>
    <div v-else class="buttons"><button class="button big" @click="begin">Play</button></div>

    <StartAnewDialog
      v-if="confirming"
      :name="`${game.name} (${start?.name})`"
      @start="begin"
      @close="confirming = false"
    />
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  gap: 10px;
  align-items: center;
  padding: 26px 18px 18px;
  border-radius: 20px;
  background: radial-gradient(
    90% 55% at 50% 0,
    color-mix(in srgb, var(--tone) 24%, var(--panel)),
    var(--panel)
  );
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
}

.art {
  color: var(--tone);
  font-size: clamp(48px, 11vw, 96px);
}

h2 {
  font-size: 34px;
}

.starts {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  justify-content: center;
  /* Five chips fit on a line only with the card's own padding. */
  margin: 0 -14px;
}

section > a {
  width: 100%;
}

.about {
  flex: 1;
  font-size: 13px;

  b {
    display: block;
    color: var(--text);
  }
}

.buttons {
  --on-tone: var(--ink);
  display: flex;
  gap: 8px;
  width: 100%;

  > * {
    flex: 1;
  }
}

.plain {
  --tone: var(--hover);
  --on-tone: var(--text);
}
</style>
