<script setup lang="ts">
import { Download, Eye, Play, Trash2, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { GameListing } from '../../play/report.ts';
import { stageOf } from '../../stage/index.ts';
import { linkTo } from '../../stage/route.ts';
import GameIcon from '../../stage/ui/GameIcon.vue';
import { exportRun } from '../backup.ts';
import type { Listing } from '../saves.ts';

const props = defineProps<{ listing: Listing; games: readonly GameListing[] }>();
defineEmits<{ remove: [] }>();

const head = computed(() => ('head' in props.listing ? props.listing.head : undefined));
const game = computed(() => props.games.find(({ id }) => id === head.value?.game));
const title = computed(() =>
  head.value ? `${game.value?.name ?? head.value.game}, ${head.value.name}` : 'A save that cannot be read',
);
const outcome = computed(() => {
  const { result, ended, wonWith } = head.value ?? {};
  if (result) return `${result.won ? 'Won' : 'Ended'} with ${numberText(result.score)}`;
  if (ended && wonWith !== undefined) return `Won with ${numberText(wonWith)}, and played on`;
  return ended ? 'Not finished' : 'In progress';
});
const details = computed(() => {
  if (!head.value) return '';
  const { changed, setup, packs } = head.value;
  const time = new Date(changed).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return [time, `Seed ${setup.seed}`, ...packs.slice(1).map(({ id, version }) => `${id} ${version}`)].join(
    ' · ',
  );
});
</script>

<template>
  <li class="panel cluster" :aria-label="title">
    <GameIcon v-if="game" :name="stageOf(game.id).icon" :style="{ color: stageOf(game.id).color }" />
    <TriangleAlert v-else class="warning" />
    <div class="words">
      <b>{{ title }}</b>
      <span v-if="head" class="caption" :class="{ won: head.result?.won }">{{ outcome }}</span>
      <p class="dim">
        {{ 'unreadable' in listing ? `${listing.unreadable} It is kept as it is.` : details }}
      </p>
    </div>
    <div class="cluster actions">
      <a v-if="head && !head.ended" class="button" :href="linkTo('play', listing.id)"><Play /> Continue</a>
      <a v-if="head" class="button" :href="linkTo('watch', listing.id)"><Eye /> Watch</a>
      <button
        class="button quiet square"
        aria-label="Export"
        title="Export, with its packs"
        @click="exportRun(listing.id, `replay ${head?.setup.seed ?? listing.id}`)"
      >
        <Download />
      </button>
      <button class="button quiet square" aria-label="Delete" title="Delete" @click="$emit('remove')">
        <Trash2 />
      </button>
    </div>
  </li>
</template>

<style scoped>
li {
  gap: 4px 12px;
  padding: 10px 12px;
}

.game-icon,
.warning {
  font-size: 30px;
}

.warning {
  color: var(--gold);
}

.words {
  flex: 1 1 220px;
}

.words b {
  margin-right: 8px;
}

.won {
  color: var(--green);
}

.actions {
  gap: 4px;
  margin-left: auto;
}
</style>
