<script setup lang="ts">
import { PencilRuler } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { ref } from 'vue';
import { replayOf } from '../../play/bundle.ts';
import { linkTo } from '../../stage/route.ts';
import { errorText } from '../../stage/ui/notices.ts';
import GameFrame from '../GameFrame.vue';
import { loadSave } from '../run.ts';
import { IS_SITE } from '../site.ts';
import ReplayPlayer from './ReplayPlayer.vue';

const props = defineProps<{ id: string }>();

const failure = ref<string>();
const opened = computedAsync(() => loadSave(props.id), undefined, {
  onError: (error) => (failure.value = errorText(error)),
});
</script>

<template>
  <GameFrame back="History" :failure>
    <template v-if="opened" #title
      ><span class="caption">Replay · {{ opened.saved.name }}</span></template
    >
    <ReplayPlayer v-if="opened" :loaded="opened.loaded" :replay="replayOf(opened.saved)">
      <a
        v-if="!IS_SITE"
        class="button quiet square"
        :href="`editor/${linkTo('replay', id)}`"
        aria-label="Open in the editor"
        title="Open in the editor"
        ><PencilRuler
      /></a>
    </ReplayPlayer>
  </GameFrame>
</template>
