<script setup lang="ts">
import { computed } from 'vue';
import type { PackListing } from '../../../schemas/generated/pack.ts';
import { stageOf } from '../../stage/index.ts';
import GameIcon from '../../stage/ui/GameIcon.vue';
import { shelf } from '../mods/shelf.ts';

const props = defineProps<{ pack: PackListing }>();

const game = computed(() => shelf.value?.games.find(({ id }) => id === props.pack.game));
</script>

<template>
  <div class="cluster heading">
    <GameIcon v-if="game" :name="stageOf(game.id).icon" :style="{ color: stageOf(game.id).color }" />
    <div>
      <h2>
        <slot name="name">{{ pack.name }}</slot>
      </h2>
      <p class="dim">
        {{ game?.name ?? pack.game }} · {{ pack.version }} · by <bdi>{{ pack.owner }}</bdi>
      </p>
    </div>
    <slot />
  </div>
  <p v-if="pack.description">{{ pack.description }}</p>
</template>

<style scoped>
.heading {
  gap: 8px 12px;

  > div {
    flex: 1 1 120px;
  }
}

h2 {
  font-size: 22px;
}

.game-icon {
  font-size: 38px;
}
</style>
