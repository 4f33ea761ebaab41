<script setup lang="ts">
import { BookOpen, Film, FolderOpen, Gamepad2, Trash2, Upload } from '@lucide/vue';
import { formatTimeAgo } from '@vueuse/core';
import { ref, shallowRef } from 'vue';
import type { Game } from '../../runtime/games/game.ts';
import { GAMES, findGame } from '../../runtime/games/index.ts';
import { textSource } from '../../runtime/packs/source.ts';
import { starterPack } from '../../runtime/play/starter.ts';
import { stageOf } from '../../runtime/stage/index.ts';
import { goTo, linkTo } from '../../runtime/stage/route.ts';
import BrandMark from '../../runtime/stage/ui/BrandMark.vue';
import GameIcon from '../../runtime/stage/ui/GameIcon.vue';
import ModalDialog from '../../runtime/stage/ui/ModalDialog.vue';
import { notify, notifyFailure } from '../../runtime/stage/ui/notices.ts';
import { createDraft, deleteDraft, listDrafts, type Draft } from '../storage/drafts.ts';

defineProps<{ folder: string | undefined }>();
defineEmits<{ import: [] }>();

const drafts = shallowRef<Draft[]>([]);
const list = async (): Promise<unknown> => (drafts.value = await listDrafts());
list().catch((error: unknown) => notifyFailure('This browser lets Pipwright store nothing.', error));

const chosen = shallowRef<Game>();
const name = ref('');

async function create({ id }: Game): Promise<void> {
  const title = name.value.trim() || 'My Pack';
  goTo('draft', await createDraft(title, textSource(title, starterPack(id, title)).files));
}

async function remove(draft: Draft): Promise<void> {
  const files = await deleteDraft(draft.id);
  const run = (): void => void createDraft(draft.name, files).then(list);
  notify({ text: `${draft.name} is deleted.`, action: { label: 'Undo', run } });
  await list();
}
</script>

<template>
  <div class="start">
    <main>
      <header>
        <h1><BrandMark /> <span class="dim">editor</span></h1>
        <a class="button quiet" href="../manual/" target="_blank"><BookOpen /> Manual</a>
        <a class="button quiet" href="../"><Gamepad2 /> Player</a>
      </header>

      <h2 class="caption">Start a pack</h2>
      <div class="choices">
        <button v-for="game in GAMES" :key="game.id" class="panel choice" @click="chosen = game">
          <GameIcon :name="stageOf(game.id).icon" :style="{ color: stageOf(game.id).color }" />
          <span class="for-readers">New {{ game.name }} pack:</span>
          <span class="display" aria-hidden="true">{{ game.name }}</span>
          <span class="dim">{{ stageOf(game.id).tagline }}</span>
        </button>
        <button class="panel choice" @click="$emit('import')">
          <Upload />
          <span class="display">Import a zip</span>
          <span class="dim">Choose one, or drop it here</span>
        </button>
        <button class="panel choice" @click="$emit('import')">
          <Film />
          <span class="display">Open a replay</span>
          <span class="dim">Such as a player's bug report</span>
        </button>
      </div>

      <h2 class="caption">Your packs</h2>
      <ul>
        <li v-if="folder !== undefined" class="panel">
          <a :href="linkTo('folder')"
            ><FolderOpen /><b>{{ folder }}</b
            ><span class="dim">The folder on disk</span></a
          >
        </li>
        <li v-for="draft in drafts" :key="draft.id" class="panel">
          <a :href="linkTo('draft', draft.id)">
            <GameIcon :name="draft.game && findGame(draft.game) ? stageOf(draft.game).icon : null" />
            <b>{{ draft.name }}</b>
            <span class="dim">Changed {{ formatTimeAgo(new Date(draft.changed)) }}</span>
          </a>
          <button class="button quiet square" :aria-label="`Delete ${draft.name}`" @click="remove(draft)">
            <Trash2 />
          </button>
        </li>
      </ul>
      <p class="dim">
        {{ drafts.length === 0 && folder === undefined ? 'None yet.' : '' }} Drafts are saved in this browser
        as you type. Export a zip to share one or to back it up.
      </p>
    </main>

    <ModalDialog v-if="chosen" :title="`New ${chosen.name} pack`" @close="chosen = undefined">
      <form @submit.prevent="create(chosen)">
        <label
          ><span class="caption">Name</span><input v-model="name" class="field" placeholder="My Pack"
        /></label>
        <footer><button class="button gold">Create</button></footer>
      </form>
    </ModalDialog>
  </div>
</template>

<style scoped>
.start {
  min-height: 100%;
  background: var(--backdrop);
}

main {
  display: grid;
  gap: 12px;
  max-width: 940px;
  margin: auto;
  padding: min(9vh, 7vw) 16px 40px;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
}

h1 {
  display: flex;
  gap: 0.3em;
  align-items: center;
  font-size: clamp(26px, 5vw, 42px);
}

h2 {
  margin-top: 24px;
}

.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  gap: 12px;
}

.choice {
  display: grid;
  gap: 6px;
  align-content: start;
  justify-items: center;
  padding: 22px 14px;
  font-size: 12px;

  .game-icon,
  .lucide {
    width: 56px;
    height: 56px;
    stroke-width: 1.5;
  }

  .display {
    font-size: 22px;
  }
}

.panel:hover {
  border-color: var(--gold);
}

ul {
  display: grid;
  gap: 8px;
}

li,
li a {
  display: flex;
  align-items: center;
  padding-right: 8px;
}

li a {
  flex: 1;
  gap: 12px;
  padding: 14px;
  color: inherit;
  text-decoration: none;

  .game-icon,
  .lucide {
    width: 24px;
    height: 24px;
    color: var(--gold);
  }

  b {
    flex: 1;
    overflow-wrap: anywhere;
  }
}
</style>
