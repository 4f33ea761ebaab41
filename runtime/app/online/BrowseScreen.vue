<script setup lang="ts">
import { refDebounced } from '@vueuse/core';
import { computed, ref } from 'vue';
import { hub } from '../../stage/online/connection.ts';
import HubAccount from '../../stage/online/HubAccount.vue';
import { linkTo } from '../../stage/route.ts';
import ChipChoice from '../../stage/ui/ChipChoice.vue';
import MenuPage from '../MenuPage.vue';
import type { Shelf } from '../mods/shelf.ts';
import AccountButton from './AccountButton.vue';
import HubTrouble from './HubTrouble.vue';
import InstallButton from './InstallButton.vue';
import PackHeading from './PackHeading.vue';
import { usePages } from './pages.ts';

const props = defineProps<{ shelf: Shelf }>();

const typed = ref('');
const q = refDebounced(typed, 200);
const game = ref('');
const games = computed(() => [
  { value: '', label: 'All games' },
  ...props.shelf.games.map(({ id, name }) => ({ value: id, label: name })),
]);
const { pages, failure, retry, more } = usePages((after) =>
  hub.value?.call('packs', { q: q.value, game: game.value, after }),
);
const packs = computed(() => pages.value.flatMap((page) => page.packs));
</script>

<template>
  <MenuPage title="Hub">
    <template v-if="hub" #corner><AccountButton /></template>
    <section v-if="!hub" class="panel">
      <p>
        A hub is where a community publishes packs and keeps its leaderboards. Anyone can host one, with
        <code>pipwright hub</code>.
      </p>
      <HubAccount />
    </section>
    <template v-else>
      <div class="cluster">
        <input
          v-model="typed"
          class="field"
          type="search"
          aria-label="Search packs"
          placeholder="Search packs"
        />
        <ChipChoice v-model="game" label="Game" :choices="games" />
      </div>
      <HubTrouble v-if="failure" :failure @retry="retry" />
      <p v-else-if="packs.length === 0" class="dim empty-note" role="status">
        {{
          pages.length === 0
            ? 'Asking the hub…'
            : q || game
              ? 'No pack matches.'
              : 'Nothing has been published here yet.'
        }}
      </p>
      <section v-for="pack in packs" :key="pack.id" class="panel" :aria-label="pack.name">
        <PackHeading :pack>
          <template #name
            ><a :href="linkTo('hub', pack.id)">{{ pack.name }}</a></template
          >
          <InstallButton :pack />
        </PackHeading>
      </section>
      <button v-if="pages.at(-1)?.next" class="button quiet" @click="more">Show more</button>
    </template>
  </MenuPage>
</template>

<style scoped>
section {
  display: grid;
  gap: 10px;
  padding: 14px 16px;
}

input {
  flex: 1 1 220px;
}

a {
  color: inherit;
  text-decoration-color: var(--faint);
  text-decoration-thickness: 1px;
  text-underline-offset: 3px;
}
</style>
