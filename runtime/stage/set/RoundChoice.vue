<script setup lang="ts">
import { Heart, Sparkle } from '@lucide/vue';
import type { SetView } from '../../games/set/view.ts';
import GameIcon from '../ui/GameIcon.vue';
import CardPicture from './CardPicture.vue';

defineProps<{ view: SetView }>();
defineEmits<{ begin: [round: string] }>();
</script>

<template>
  <div class="choice">
    <header v-if="view.run.steps > 1">
      <ol aria-hidden="true">
        <li
          v-for="step in view.run.steps"
          :key="step"
          :class="{ done: step < view.run.step, now: step === view.run.step }"
        />
      </ol>
      <h2>
        {{ view.choices.length > 1 ? 'Choose round' : 'Round' }} {{ view.run.step }} of {{ view.run.steps }}
      </h2>
      <p class="dim">
        <Heart /> {{ view.run.lives }} {{ view.run.lives === 1 ? 'life' : 'lives' }} ·
        {{ view.run.score }} points
      </p>
    </header>
    <div class="options">
      <section v-for="round in view.choices" :key="round.key" class="panel" :aria-label="round.name">
        <h3>{{ round.name }}</h3>
        <p class="dim">{{ round.description }}</p>
        <figure>
          <div>
            <CardPicture
              v-for="face in round.example"
              :key="face.id"
              :face
              :width="round.example.length > 3 ? 70 : 92"
            />
          </div>
          <figcaption class="caption">A set</figcaption>
        </figure>
        <p class="goal">{{ round.goal }}</p>
        <ul v-if="round.changes.length > 0" aria-label="What changes">
          <li v-for="change in round.changes" :key="change"><Sparkle /> {{ change }}</li>
        </ul>
        <ul v-if="round.objectives.length > 0" aria-label="Objectives">
          <li v-for="{ key, description, icon } in round.objectives" :key>
            <GameIcon :name="icon" /> {{ description }}
          </li>
        </ul>
        <button
          class="button big green"
          :aria-label="`Begin ${round.name}`"
          @click="$emit('begin', round.key)"
        >
          Begin
        </button>
      </section>
    </div>
  </div>
</template>

<style scoped>
.choice {
  display: grid;
  gap: 16px;
  align-content: safe center;
  min-height: 100%;
  padding: 10px;
  text-align: center;
  overflow-wrap: anywhere;
}

header {
  display: grid;
  gap: 6px;

  .lucide {
    color: var(--red);
    fill: currentColor;
    vertical-align: -3px;
  }
}

h2 {
  font-size: 24px;
}

ol,
figure div,
.options {
  display: flex;
  flex-wrap: wrap;
  gap: 5px;
  justify-content: center;
}

ol li {
  width: 18px;
  height: 8px;
  border-radius: 4px;
  background: var(--line);

  &.done {
    background: var(--green);
  }

  &.now {
    background: var(--gold);
  }
}

.options {
  gap: 12px;
}

section {
  display: flex;
  flex-direction: column;
  gap: 10px;
  width: min(370px, 100%);
  padding: 18px 16px 16px;
  box-shadow: var(--shadow);
  animation: rise-in 0.25s;
}

h3 {
  color: var(--green);
  font-size: 30px;
}

.goal {
  font-size: 16px;
  font-weight: 600;
}

ul {
  display: grid;
  gap: 4px;
  padding: 8px 10px;
  border-radius: 9px;
  background: var(--raised);
  font-size: 13px;
  text-align: left;

  li {
    display: flex;
    gap: 8px;
  }

  .lucide,
  .game-icon {
    width: 16px;
    height: 18px;
    color: var(--gold);
  }
}

.button {
  margin-top: auto;
}
</style>
