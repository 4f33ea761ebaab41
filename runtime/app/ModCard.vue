<script setup lang="ts">
import { Play, Trash2 } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { SwitchRoot, SwitchThumb } from 'reka-ui';
import { computed, ref } from 'vue';
import { manifestField } from '../packs/manifest.ts';
import GameIcon from '../stage/ui/GameIcon.vue';
import { engine } from './engine.ts';
import { nameOf, reportOf, setEnabled, uninstall, type Mod, type Shelf } from './mods.ts';
import ProblemDigest from './ProblemDigest.vue';
import { startRun } from './run.ts';

const props = defineProps<{ mod: Mod; shelf: Shelf }>();

const PAGE = 12;
const shown = ref(PAGE);
const name = computed(() => nameOf(props.mod));
const report = computed(() => reportOf(props.shelf, props.mod));
const game = computed(() =>
  props.shelf.games.find(({ id }) => id === manifestField(props.mod.source, 'game')),
);
const entries = computedAsync(async () => {
  const { shelf, mod } = props;
  if (!report.value?.loaded) return [];
  const { adds, changes } = await engine.ask(shelf.loaded, (service) => service.contents(mod.id));
  return [
    ...adds.map((entry) => ({ ...entry, verb: 'New' })),
    ...changes.map((entry) => ({ ...entry, verb: 'Changed' })),
  ];
}, []);
</script>

<template>
  <section class="panel" :class="{ failed: report && !report.loaded }" :aria-label="name">
    <header>
      <div>
        <h2>{{ name }}</h2>
        <p class="dim">
          {{
            [game?.name, manifestField(mod.source, 'version'), report?.manifest?.authors?.join(', ')]
              .filter(Boolean)
              .join(' · ')
          }}
        </p>
      </div>
      <span class="status">{{ !report ? 'Off' : report.loaded ? 'On' : 'Not loaded' }}</span>
      <SwitchRoot
        class="switch"
        :aria-label="`Enable ${name}`"
        :model-value="mod.enabled"
        @update:model-value="setEnabled(mod, $event)"
      >
        <SwitchThumb class="thumb" />
      </SwitchRoot>
      <button class="button quiet square" :aria-label="`Remove ${name}`" @click="uninstall(mod)">
        <Trash2 />
      </button>
    </header>
    <p v-if="report?.manifest?.description">{{ report.manifest.description }}</p>
    <ProblemDigest v-if="report" :problems="report.problems" />
    <ul v-if="game && entries.length > 0" aria-label="Entries">
      <li v-for="entry in entries.slice(0, shown)" :key="`${entry.kind}/${entry.key}`">
        <GameIcon :name="entry.icon" />
        <div>
          <b>{{ entry.name }}</b> <span class="caption">{{ entry.verb }} in {{ entry.kind }}</span>
          <p class="dim">{{ entry.description }}</p>
        </div>
        <button
          class="button"
          :aria-label="`Try ${entry.name}`"
          @click="startRun(shelf, game.id, entry, true)"
        >
          <Play /> Try
        </button>
      </li>
    </ul>
    <button v-if="entries.length > shown" class="button quiet" @click="shown *= 4">
      Show more of its {{ entries.length }} entries
    </button>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 12px;
  padding: 16px;
  overflow-wrap: anywhere;
}

.failed {
  border-color: var(--red);

  .status {
    color: var(--red);
  }
}

header,
li {
  display: flex;
  gap: 12px;
  align-items: center;

  > div {
    flex: 1;
  }
}

h2 {
  font-size: 24px;
}

.status {
  font-weight: 600;
}

.switch {
  flex: none;
  width: 46px;
  padding: 3px;
  border-radius: 14px;
  background: var(--line);

  &[aria-checked='true'] {
    background: #1d8459;

    .thumb {
      translate: 20px;
    }
  }
}

.thumb {
  display: block;
  width: 20px;
  height: 20px;
  border-radius: 50%;
  background: var(--text);
  transition: translate 0.12s;
}

ul {
  display: grid;
  gap: 6px;
}

li {
  padding: 10px;
  border-radius: 10px;
  background: var(--raised);

  .game-icon {
    color: var(--gold);
    font-size: 34px;
  }
}
</style>
