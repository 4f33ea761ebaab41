<script setup lang="ts">
import type { GameMove } from '../../games/game.ts';
import type { PigView } from '../../games/pig/index.ts';
import type { StageProps } from '../stage.ts';
import FigureTile from '../ui/FigureTile.vue';

defineProps<StageProps<PigView, GameMove>>();
</script>

<template>
  <div class="cluster">
    <FigureTile label="Score">{{ view.score }} / {{ view.goal }}</FigureTile>
    <button class="button big gold" @click="play({ type: 'roll' })">Roll</button>
  </div>
</template>
