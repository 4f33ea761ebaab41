<script setup lang="ts">
import { ArrowDown, ArrowDownToLine, ArrowLeft, ArrowRight, RotateCcw, RotateCw } from '@lucide/vue';
import type { Control, Held } from './held.ts';

const props = defineProps<{ held: Held }>();

const BUTTONS = [
  { control: 'left', label: 'Left', icon: ArrowLeft, key: '←' },
  { control: 'down', label: 'Soft drop', icon: ArrowDown, key: '↓' },
  { control: 'right', label: 'Right', icon: ArrowRight, key: '→' },
  { control: 'rotateLeft', label: 'Turn left', icon: RotateCcw, key: 'Z' },
  { control: 'rotateRight', label: 'Turn right', icon: RotateCw, key: '↑' },
  { control: 'drop', label: 'Hard drop', icon: ArrowDownToLine, key: 'Space' },
] as const;

/** A click with no pointer behind it comes from a key or a screen reader. */
function click(control: Control, { detail }: MouseEvent): void {
  if (detail > 0) return;
  props.held.press(control);
  props.held.release(control);
}
</script>

<template>
  <div class="pad" role="group" aria-label="Controls" @contextmenu.prevent>
    <button
      v-for="{ control, label, icon, key } in BUTTONS"
      :key="control"
      class="button big"
      :class="{ blue: control === 'drop' }"
      @pointerdown.prevent="held.press(control)"
      @pointerup="held.release(control)"
      @pointerleave="held.release(control)"
      @click="click(control, $event)"
    >
      <component :is="icon" /><span class="for-readers">{{ label }}</span
      ><kbd aria-hidden="true">{{ key }}</kbd>
    </button>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(50px, 1fr));
  gap: 6px;
}

.big {
  position: relative;
  flex-direction: column;
  gap: 2px;
  min-height: 56px;
  padding: 0 0 3px;
  touch-action: none;
}
</style>
