<script setup lang="ts">
import { FlaskConical, RotateCcw, Shuffle, SlidersHorizontal, TriangleAlert } from '@lucide/vue';
import { ref } from 'vue';
import GameScreen from '../../runtime/stage/GameScreen.vue';
import { stageOf } from '../../runtime/stage/index.ts';
import GameIcon from '../../runtime/stage/ui/GameIcon.vue';
import MuteButton from '../../runtime/stage/ui/MuteButton.vue';
import ReplayBar from '../replay/ReplayBar.vue';
import IconButton from '../ui/IconButton.vue';
import { useWorkspace } from '../workspace/workspace.ts';
import BenchPanel from './BenchPanel.vue';
import MoveTimeline from './MoveTimeline.vue';
import { usePreview } from './preview.ts';
import { saveAsTest } from './record.ts';

const [preview, workspace] = [usePreview(), useWorkspace()];
const isBenchOpen = ref(false);
</script>

<template>
  <section aria-label="Preview">
    <div class="pane-head">
      <h2 class="for-readers">Preview</h2>
      <button
        class="button small"
        :class="isBenchOpen ? 'gold' : 'quiet'"
        :aria-expanded="isBenchOpen"
        @click="isBenchOpen = !isBenchOpen"
      >
        <SlidersHorizontal /> Set up
      </button>
      <MoveTimeline class="timeline" />
      <IconButton
        label="Save as a test"
        :icon="FlaskConical"
        :disabled="!preview.session || preview.isBroken"
        @click="saveAsTest"
      />
      <IconButton label="Start again" :icon="RotateCcw" @click="preview.restart(false)" />
      <IconButton label="Start with other luck" :icon="Shuffle" @click="preview.restart(true)" />
      <MuteButton />
    </div>
    <div class="subject" :class="{ broken: preview.isBroken }" role="status">
      <template v-if="preview.isBroken">
        <TriangleAlert />
        <p>
          <b>The pack has errors.</b>
          {{ preview.session ? 'This is its last good version.' : 'The preview starts when they are fixed.' }}
        </p>
      </template>
      <template v-else-if="preview.stage?.entry">
        <GameIcon :name="preview.stage.entry.icon" />
        <p>
          <b>{{ preview.stage.entry.name }}</b> {{ preview.stage.entry.description }}
        </p>
      </template>
      <p v-else-if="preview.recording"><b>A player's game</b> Step through it with the arrows.</p>
      <p v-else-if="preview.stage?.test"><b>This test, as it plays</b> {{ preview.stage.test.name }}</p>
      <p v-else-if="preview.stage"><b>A new game with this pack</b> Open an entry to put it in play.</p>
      <p v-else>Loading the pack…</p>
    </div>
    <div>
      <ReplayBar />
      <BenchPanel v-if="isBenchOpen && workspace.game" :key="workspace.game.id" :game="workspace.game" />
      <p
        v-if="preview.session?.cutShort && preview.played < (preview.take?.moves?.length ?? 0)"
        class="insight complaint"
        role="status"
      >
        Move {{ preview.played + 1 }} cannot be made. {{ preview.session.cutShort }}
      </p>
      <component
        :is="stageOf(preview.session.replay.game).insight"
        v-if="preview.session && preview.insight"
        class="insight"
        :insight="preview.insight"
        @start="preview.startFrom"
      />
    </div>
    <GameScreen
      previewing
      v-if="preview.session"
      :session="preview.session"
      tabindex="-1"
      @update="preview.noteUpdate"
      @again="preview.restart(true)"
    />
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto auto auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  background: var(--backdrop);

  .pane-head {
    gap: 0;
    padding-left: 6px;
  }
}

.timeline {
  margin: 0 auto;
}

/* Its height is fixed, so that the game does not jump as errors come and go. */
.subject {
  display: flex;
  gap: 10px;
  align-items: center;
  height: 58px;
  padding: 0 12px;
  border-bottom: 1px solid var(--line);
  color: var(--dim);
  font-size: 12px;
  line-height: 1.35;

  .game-icon,
  .lucide {
    width: 28px;
    height: 28px;
    color: var(--gold);
  }

  p {
    max-height: 100%;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    color: var(--text);
    font-size: 13px;
  }
}

.insight {
  padding: 6px 10px;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
  font-size: 12px;
}

.broken {
  background: #4a3410;
  color: var(--text);
}
</style>
