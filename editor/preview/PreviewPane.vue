<script setup lang="ts">
import { RotateCcw, Shuffle, TriangleAlert } from '@lucide/vue';
import GameScreen from '../../runtime/stage/GameScreen.vue';
import { stageOf } from '../../runtime/stage/index.ts';
import GameIcon from '../../runtime/stage/ui/GameIcon.vue';
import MuteButton from '../../runtime/stage/ui/MuteButton.vue';
import { usePreview } from './preview.ts';

const preview = usePreview();
</script>

<template>
  <section aria-label="Preview">
    <div class="pane-head">
      <h2 class="caption">Preview</h2>
      <button
        class="button quiet square"
        aria-label="Start again"
        title="Start again"
        @click="preview.restart(false)"
      >
        <RotateCcw />
      </button>
      <button
        class="button quiet square"
        aria-label="Start with other luck"
        title="Start with other luck"
        @click="preview.restart(true)"
      >
        <Shuffle />
      </button>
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
      <p v-else-if="preview.stage?.test"><b>Where this test starts</b> {{ preview.stage.test }}</p>
      <p v-else-if="preview.stage"><b>A new game with this pack</b> Open an entry to put it in play.</p>
    </div>
    <div>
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
  }
}

h2 {
  flex: 1;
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
