<script setup lang="ts">
import { Globe, History, PencilRuler, Puzzle, Trophy } from '@lucide/vue';
import { linkTo } from '../stage/route.ts';
import BrandMark from '../stage/ui/BrandMark.vue';
import MuteButton from '../stage/ui/MuteButton.vue';
import GameCard from './GameCard.vue';
import { updateOf } from './online/packs.ts';
import type { Shelf } from './mods/shelf.ts';
import { typedSeed } from './new-run.ts';
import { IS_SITE } from './site.ts';

defineProps<{ shelf: Shelf }>();
</script>

<template>
  <main>
    <header>
      <h1><BrandMark /></h1>
      <p class="dim">Games made of packs. Play them, then change anything.</p>
    </header>
    <div class="games">
      <GameCard v-for="game in shelf.games" :key="game.id" :game :shelf />
    </div>
    <nav aria-label="More">
      <a class="button" :href="linkTo('mods')">
        <Puzzle /> Mods
        <span v-if="shelf.mods.length > 0" class="dim">
          {{ shelf.loaded.packs.filter(({ loaded }) => loaded).length }} of {{ shelf.mods.length }} on
        </span>
        <span v-if="shelf.mods.some(updateOf)" class="news">Updates</span>
      </a>
      <a class="button" :href="linkTo('hub')"><Globe /> Hub</a>
      <a class="button" :href="linkTo('boards')"><Trophy /> Boards</a>
      <a class="button" :href="linkTo('history')"><History /> History</a>
      <a v-if="!IS_SITE" class="button" href="editor/"><PencilRuler /> Editor</a>
      <input
        v-model="typedSeed"
        class="field"
        aria-label="Seed"
        placeholder="Seed (optional)"
        maxlength="40"
        size="14"
        spellcheck="false"
        autocomplete="off"
      />
      <MuteButton />
    </nav>
    <p class="dim credit">Icons by the artists of game-icons.net, CC BY 3.0</p>
  </main>
</template>

<style scoped>
main {
  display: grid;
  gap: 28px;
  align-content: safe center;
  height: max-content;
  min-height: 100%;
  padding: 28px 14px 14px;
  text-align: center;
}

h1 {
  margin-bottom: 8px;
  font-size: clamp(42px, 8vw, 68px);
}

.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(280px, 350px));
  gap: 18px;
  justify-content: center;
}

nav {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  justify-content: center;
}

.news {
  color: var(--gold);
}

.credit {
  font-size: 12px;
}
</style>
