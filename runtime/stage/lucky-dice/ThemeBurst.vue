<script setup lang="ts">
import type { Theme } from './sounds.ts';

defineProps<{ theme: Theme; color: string }>();
</script>

<template>
  <span class="burst" :class="theme" :style="{ color }" aria-hidden="true">
    <i v-for="index in 10" :key="index" :style="{ '--index': index }" />
  </span>
</template>

<style scoped>
.burst {
  position: absolute;
  z-index: 2;
  top: 0.5em;
  left: 50%;
  pointer-events: none;
}

i {
  position: absolute;
  width: 0.18em;
  height: 0.18em;
  margin: -0.09em;
  background: currentColor;
  opacity: 0;
  animation: scatter 0.6s ease-out;
}

.shimmer i {
  clip-path: polygon(50% 0, 62% 38%, 100% 50%, 62% 62%, 50% 100%, 38% 62%, 0 50%, 38% 38%);
  scale: 1.4;
}

.embers i,
.coins i {
  left: calc((var(--index) - 5.5) * 0.11em);
  animation: float 0.6s calc(mod(var(--index) * 70ms, 200ms)) ease-out;
}

.embers i {
  border-radius: 0 50% 50%;
  rotate: 45deg;
}

.coins i {
  border: 1px solid #a97812;
  border-radius: 50%;
  background: var(--gold);
}

.signal i {
  width: 0.34em;
  height: 0.04em;
}

.prism i {
  border-radius: 50%;
  background: hsl(calc(var(--index) * 36) 95% 72%);
}

.omen i {
  width: 0.42em;
  clip-path: polygon(0 45%, 35% 10%, 55% 55%, 100% 25%, 52% 90%, 32% 45%);
}

@keyframes scatter {
  from {
    opacity: 1;
    transform: rotate(calc(var(--index) * 36deg)) translateX(0.3em);
  }

  to {
    transform: rotate(calc(var(--index) * 36deg)) translateX(0.95em);
  }
}

@keyframes float {
  from {
    opacity: 1;
    translate: 0 0.3em;
  }

  to {
    translate: 0 -0.8em;
  }
}
</style>
