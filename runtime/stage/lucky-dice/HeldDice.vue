<script setup lang="ts">
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot } from 'reka-ui';
import { ref } from 'vue';
import type { HeldDie, LuckyView } from '../../games/lucky-dice/view.ts';
import DieDetails from './DieDetails.vue';
import DieToken from './DieToken.vue';
import type { Callout } from './reveal.ts';

defineProps<{ view: LuckyView; callout: Callout | null }>();
defineEmits<{ sell: [die: HeldDie] }>();

/** The uid of the die whose details are open. */
const inspected = ref<number>();
</script>

<template>
  <ul aria-label="Your dice">
    <li
      v-for="die in view.dice"
      :key="die.uid"
      :class="{ off: die.off, acting: callout?.holder === die.uid }"
    >
      <PopoverRoot :open="inspected === die.uid" @update:open="inspected = undefined">
        <PopoverAnchor
          as="button"
          class="held"
          :aria-description="die.description"
          @click="inspected = die.uid"
          @focus="inspected = die.uid"
          @blur="inspected = undefined"
          @mouseenter="inspected = die.uid"
          @mouseleave="inspected = undefined"
        >
          <DieToken :die />
          <span class="name"
            >{{ die.name }}<span v-if="die.off" class="for-readers"> (switched off)</span></span
          >
        </PopoverAnchor>
        <PopoverPortal>
          <PopoverContent
            class="popover"
            style="width: 240px; padding: 12px; pointer-events: none"
            :side-offset="view.shop ? 40 : 6"
            :collision-padding="8"
            @open-auto-focus.prevent
            @close-auto-focus.prevent
          >
            <DieDetails :die>
              <p v-if="die.actsAs.length > 0" class="dim">Acts as {{ die.actsAs.join(', ') }}.</p>
              <p v-if="die.off" class="dim">Switched off.</p>
            </DieDetails>
          </PopoverContent>
        </PopoverPortal>
      </PopoverRoot>
      <button
        v-if="view.shop"
        class="button sell"
        :aria-label="`Sell ${die.name} for $${die.sellPrice}`"
        @click="$emit('sell', die)"
      >
        Sell ${{ die.sellPrice }}
      </button>
      <span
        v-if="callout?.holder === die.uid"
        :key="callout.text"
        class="callout display"
        :style="{ background: `var(--${callout.tone})` }"
      >
        {{ callout.text }}
      </span>
    </li>
    <li v-for="slot in Math.max(0, view.slots.of - view.slots.used)" :key="`free ${slot}`">
      <span class="free" /><span class="name dim">Empty</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  --size: clamp(40px, min(12cqw, 8.5cqh), 68px);
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  justify-content: center;
}

li,
.held {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 6px;
  align-items: center;
  width: clamp(62px, 16cqw, 112px);
}

.token {
  font-size: var(--size);
  transition: scale 0.12s;
}

.acting .token {
  scale: 1.15;
}

.off {
  .token {
    filter: grayscale(1);
    opacity: 0.5;
  }

  .name {
    text-decoration: line-through;
  }
}

.free {
  width: var(--size);
  height: var(--size);
  border: 2px dashed var(--line);
  border-radius: 24%;
}

.name {
  max-width: 100%;
  overflow: hidden;
  font-size: clamp(10px, 2.2cqw, 12px);
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.sell {
  min-height: 30px;
  padding: 0 8px;
  font-size: 12px;
}

.callout {
  position: absolute;
  z-index: 3;
  bottom: -4px;
  max-width: 160px;
  padding: 3px 8px;
  overflow: hidden;
  border-radius: 7px;
  color: var(--ink);
  font-size: 15px;
  text-overflow: ellipsis;
  white-space: nowrap;
  animation: pop-in 0.2s;
}
</style>
