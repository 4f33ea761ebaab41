<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { newLayer, shake, sparks, useCanvas } from '../canvas.ts';
import { token } from '../ui/tokens.ts';
import { DiceScene, type TableDie } from './dice-scene.ts';
import { paintFelt } from './felt.ts';
import { bands, handSpots, traySpot } from './layout.ts';
import type { Banner, Impact } from './reveal.ts';

const props = defineProps<{
  hand: readonly TableDie[];
  kept: readonly TableDie[];
  /** The dice of a full hand. */
  most: number;
  tumbling: boolean;
  choosing: boolean;
  banner: Banner | null;
  impact: Impact | null;
}>();
defineEmits<{ toggle: [index: number]; confirm: [] }>();

const felt = newLayer();
const scene = new DiceScene();
const surface = useTemplateRef<HTMLDivElement>('canvas');
const { width, height } = useCanvas(surface, [felt, scene.layer]);
const area = computed(() => ({ width: width.value, height: height.value }));

const inHand = computed(() => {
  const spots = handSpots(area.value, props.hand.length, Math.max(props.most, props.hand.length));
  return spots.flatMap((spot, index) => (props.hand[index] ? [{ ...props.hand[index], ...spot }] : []));
});
const inTray = computed(() =>
  props.kept.map((die, index) => ({ ...die, ...traySpot(area.value, index, props.kept.length) })),
);

watch(area, () => paintFelt(felt, area.value));
watch([inHand, inTray], () => {
  const thrower = { x: width.value * 0.62, y: height.value + 40 };
  if (width.value > 0)
    scene.arrange([...inTray.value, ...inHand.value], props.tumbling ? thrower : undefined);
});
watch(
  () => props.banner,
  (banner) => {
    const middle = { x: width.value / 2, y: height.value / 2 };
    if (banner?.tone === 'gold') sparks(scene.layer, middle, token('gold'), 40, width.value / 2);
  },
);
watch(
  () => props.impact,
  (impact) => {
    if (!impact || !surface.value?.parentElement) return;
    const tally = { x: width.value / 2, y: bands(area.value).reveal * 0.7 };
    sparks(scene.layer, tally, impact.color, 8 + 24 * impact.force, 90 + 200 * impact.force);
    shake(surface.value.parentElement, impact.force);
  },
);
</script>

<template>
  <div class="felt">
    <div ref="canvas" class="canvas" />
    <div class="reveal" :style="{ height: `${bands(area).reveal}px` }"><slot /></div>
    <div v-if="choosing" role="group" aria-label="The roll">
      <button
        v-for="({ face, pose, x, y, size }, index) in inHand"
        :key="index"
        class="twin"
        :style="{ left: `${x}px`, top: `${y}px`, width: `${size * 1.4}px` }"
        :aria-label="`Die ${index + 1} shows ${face}`"
        :aria-pressed="pose === 'chosen'"
        @click="$emit('toggle', index)"
        @keydown.enter.prevent="$emit('confirm')"
      >
        <kbd v-if="!tumbling" aria-hidden="true">{{ (index + 1) % 10 }}</kbd>
      </button>
    </div>
    <div class="tip"><slot name="tip" /></div>
    <p class="for-readers">Kept this turn: {{ kept.map(({ face }) => face).join(' ') || 'nothing' }}</p>
    <p v-if="banner" :key="banner.text" class="banner display" :style="{ color: `var(--${banner.tone})` }">
      {{ banner.text }}
    </p>
  </div>
</template>

<style scoped>
.felt {
  position: relative;
}

.canvas {
  position: absolute;
  inset: 0;
  overflow: hidden;
}

.reveal {
  position: absolute;
  inset: 12px 20px auto;
}

.tip {
  position: absolute;
  inset: auto 14px -2px;
}

.twin {
  position: absolute;
  aspect-ratio: 1;
  border-radius: 22%;
  translate: -50% -50%;

  kbd {
    position: absolute;
    bottom: -4px;
    left: 50%;
    border: 0;
    translate: -50%;
  }
}

.banner {
  position: absolute;
  inset: auto 9px 14px;
  padding: 8px 16px;
  background: linear-gradient(90deg, transparent, #100e1be6 20% 80%, transparent);
  font-size: clamp(26px, 5cqw, 48px);
  text-align: center;
  pointer-events: none;
  animation: pop-in 0.3s;
}
</style>
