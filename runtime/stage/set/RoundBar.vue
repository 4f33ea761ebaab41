<script setup lang="ts">
import { Check, Heart } from '@lucide/vue';
import { computed } from 'vue';
import { numberText } from '../../effects/numbers.ts';
import type { SetView } from '../../games/set/view.ts';
import { clockText } from '../clock-text.ts';
import FigureTile from '../ui/FigureTile.vue';
import GameIcon from '../ui/GameIcon.vue';

const props = defineProps<{ view: SetView }>();

const round = computed(() => props.view.round);
const outOf = (count: number, most: number | undefined): string =>
  numberText(count) + (most === undefined ? '' : ` / ${numberText(most)}`);
const targetIf = (type: string): number | undefined =>
  round.value.endCondition.type === type ? round.value.endCondition.target : undefined;
const clock = computed(() => clockText(round.value.secondsLeft ?? round.value.seconds));
</script>

<template>
  <aside aria-label="The round">
    <header class="panel">
      <h2>{{ round.name }}</h2>
      <p v-if="view.run.steps > 1" class="caption">
        {{ view.run.step }} of {{ view.run.steps }}
        <span class="lives" role="img" :aria-label="`${view.run.lives} lives`"
          ><Heart /> {{ view.run.lives }}</span
        >
      </p>
      <p class="goal">
        {{ round.goal }} <span class="dim">{{ round.description }}</span>
      </p>
    </header>
    <div class="figures">
      <FigureTile label="Score" tone="gold">{{ outOf(round.score, targetIf('score')) }}</FigureTile>
      <FigureTile label="Sets" tone="green">{{ outOf(round.sets, targetIf('sets')) }}</FigureTile>
      <FigureTile v-if="round.limits?.mistakes !== undefined" label="Mistakes">{{
        outOf(round.mistakes, round.limits.mistakes)
      }}</FigureTile>
      <FigureTile v-else label="Deck">{{ numberText(view.deckLeft) }}</FigureTile>
      <FigureTile
        :label="round.secondsLeft === null ? 'Time' : 'Time left'"
        :tone="(round.secondsLeft ?? 99) <= 10 ? 'red' : undefined"
      >
        {{ clock }}
      </FigureTile>
    </div>
    <ul v-if="round.objectives.length > 0" class="panel" aria-label="Objectives">
      <li v-for="{ key, name, description, icon } in round.objectives" :key>
        <Check v-if="round.achieved.includes(key)" /><GameIcon v-else :name="icon" />
        <p>
          <b>{{ name }}</b> <span class="dim">{{ description }}</span>
        </p>
      </li>
    </ul>
    <p class="dim rule">
      {{ round.setSize }} cards are a set if they are all the same or all different in each of their
      attributes.
    </p>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  gap: 6px;
  font-size: 12.5px;
}

header {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 8px;
  align-items: center;
  justify-content: space-between;
  padding: 6px 10px;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 20px;
}

.goal {
  width: 100%;
}

.lives {
  margin-left: 6px;
  color: var(--red);
  font-size: 13px;

  .lucide {
    fill: currentColor;
    vertical-align: -3px;
  }
}

.figures {
  display: grid;
  grid-template-columns: repeat(4, auto);
  gap: 6px;
}

ul,
.rule {
  display: none;
}

li {
  display: flex;
  gap: 10px;
  align-items: center;

  .game-icon,
  .lucide {
    width: 26px;
    height: 26px;
    color: var(--gold);
  }
}

@container stage (width >= 760px) {
  aside {
    gap: 10px;
    overflow-y: auto;
    font-size: 13px;
  }

  header {
    gap: 8px;
    padding: 14px;
  }

  h2 {
    width: 100%;
    font-size: 28px;
  }

  .figures {
    grid-template-columns: 1fr 1fr;
  }

  ul,
  .rule {
    display: grid;
    gap: 10px;
    padding: 12px;
  }
}
</style>
