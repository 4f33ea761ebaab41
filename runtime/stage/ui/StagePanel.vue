<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import { isAttended } from '../keys.ts';

defineProps<{ title: string; tone?: string }>();

const panel = useTemplateRef('panel');
// In the editor, a panel can appear because of a keystroke in the source, which must keep the focus.
onMounted(() => isAttended(panel.value) && panel.value?.focus({ preventScroll: true }));
</script>

<template>
  <div class="shade">
    <section ref="panel" class="panel" role="dialog" :aria-label="title" tabindex="-1">
      <h2 :style="{ color: tone }">{{ title }}</h2>
      <slot />
    </section>
  </div>
</template>

<style scoped>
.shade {
  position: absolute;
  z-index: 5;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  padding: 10px;
  border-radius: var(--radius);
  background: #100e1bb8;
}

.panel {
  display: grid;
  grid-auto-rows: max-content;
  gap: 14px;
  width: min(380px, 100%);
  max-height: 100%;
  padding: 20px;
  overflow-y: auto;
  box-shadow: var(--shadow);
  text-align: center;
  overflow-wrap: anywhere;
  animation: rise-in 0.25s;
}

h2 {
  font-size: 30px;
}

@container stage (width < 760px) {
  .shade {
    padding: 4px;
  }

  .panel {
    gap: 8px;
    padding: 12px 16px;
  }

  h2 {
    font-size: 26px;
  }
}
</style>
