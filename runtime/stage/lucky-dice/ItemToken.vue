<script setup lang="ts">
import { computed } from 'vue';
import type { GoodsCard } from '../../games/lucky-dice/view/cards.ts';
import GameIcon from '../ui/GameIcon.vue';
import { KIND_LOOKS } from './kinds.ts';

const props = defineProps<{ card: GoodsCard }>();

const colors = computed(() => {
  const { category, pool, rarity, kind } = props.card;
  const own = category?.color ?? pool?.color ?? KIND_LOOKS[kind].color;
  return { '--own': own, '--rarity': rarity?.color ?? own };
});
</script>

<template>
  <span class="token" :class="[card.kind, card.rarity?.look]" :style="colors">
    <span class="body"><GameIcon :name="card.icon ?? KIND_LOOKS[card.kind].icon" /></span>
    <template v-if="card.rarity?.look === 'sparkle' || card.rarity?.look === 'flame'">
      <i v-for="index in 5" :key="index" :style="{ '--index': index }" />
    </template>
  </span>
</template>

<style scoped>
.token {
  --corners: 0.24em;
  --tint: 14%;
  position: relative;
  display: inline-grid;
  flex: none;
  width: 1em;
  height: 1em;
  isolation: isolate;
}

.body {
  display: grid;
  place-items: center;
  min-width: 0;
  border: max(1.5px, 0.025em) solid var(--rarity);
  border-radius: var(--corners);
  background: radial-gradient(
    circle at 35% 20%,
    color-mix(in srgb, var(--own) 42%, var(--panel)),
    color-mix(in srgb, var(--rarity) var(--tint), var(--panel)) 85%
  );
  box-shadow:
    0 0.07em 0 color-mix(in srgb, var(--rarity) 45%, black),
    var(--light, 0 0 #0000);
  color: color-mix(in srgb, var(--own) 65%, white);
}

.game-icon {
  font-size: 0.62em;
}

/* Each kind has an outline of its own. */
.consumables {
  --corners: 50%;
}

.vouchers {
  --corners: 0.06em;
}

.trainings {
  --corners: 0.1em 0.1em 50% 50%;
}

.modifiers {
  --corners: 0.42em 0.1em;
}

.tags {
  --corners: 50% 0.1em 0.1em 50%;
}

.shop-packs {
  --corners: 0.06em;

  .body {
    border-top-style: dashed;
    border-bottom-style: dashed;
    margin: 0 0.08em;
  }
}

.plain .game-icon {
  animation: breathe 3.6s ease-in-out infinite;
}

.glow {
  --tint: 26%;

  .body {
    border-width: max(3px, 0.075em);
    border-style: double;
  }

  &::before {
    position: absolute;
    z-index: -1;
    inset: 0;
    border-radius: var(--corners);
    box-shadow: 0 0 0.28em var(--rarity);
    content: '';
    animation: swell 2.8s ease-in-out infinite;
  }
}

.sparkle,
.flame {
  --tint: 42%;
  --light: inset 0 0 0.2em var(--rarity), 0 0 0.22em color-mix(in srgb, var(--rarity) 45%, transparent);

  .body {
    border-width: max(3px, 0.065em);
  }
}

i {
  position: absolute;
  top: calc(mod(var(--index) * 53%, 90%) - 5%);
  left: calc(var(--index) * 22% - 26%);
  width: 0.2em;
  height: 0.2em;
  background: #fff;
  clip-path: polygon(50% 0, 60% 40%, 100% 50%, 60% 60%, 50% 100%, 40% 60%, 0 50%, 40% 40%);
  scale: 0;
  animation: twinkle 2.6s calc(var(--index) * -0.93s) infinite;
}

.flame {
  animation: tremble 3.2s infinite;

  &::before {
    position: absolute;
    z-index: -1;
    inset: -0.1em -0.05em -0.03em;
    border-radius: 0.34em;
    background: linear-gradient(0deg, var(--rarity), #ff5a2b);
    content: '';
    filter: blur(0.05em);
    transform-origin: bottom;
    animation: flicker 0.9s ease-in-out infinite alternate;
  }

  i {
    top: 0;
    background: linear-gradient(#ff7a2b, var(--rarity));
    clip-path: polygon(50% 0, 85% 60%, 70% 95%, 30% 95%, 15% 60%);
    animation: ember 1.3s calc(var(--index) * -0.53s) ease-out infinite;
  }
}

@keyframes breathe {
  50% {
    scale: 1.06;
  }
}

@keyframes swell {
  50% {
    opacity: 0.25;
  }
}

@keyframes twinkle {
  15% {
    rotate: 45deg;
    scale: 1;
  }

  30% {
    rotate: 90deg;
    scale: 0;
  }
}

@keyframes flicker {
  to {
    opacity: 0.6;
    scale: 0.97 1.06;
  }
}

@keyframes ember {
  from {
    scale: 1.1;
  }

  to {
    translate: 0.04em -0.34em;
  }
}

@keyframes tremble {
  3%,
  9% {
    rotate: -3deg;
  }

  6% {
    rotate: 3deg;
  }

  12% {
    rotate: 0deg;
  }
}
</style>
