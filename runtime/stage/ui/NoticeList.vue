<script setup lang="ts">
import { Info, TriangleAlert, X } from '@lucide/vue';
import { dismiss, notices, type Notice } from './notices.ts';

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}
</script>

<template>
  <div class="notices" role="log" aria-label="Notices">
    <div v-for="notice in notices" :key="notice.text" class="popover" :class="{ failure: notice.failure }">
      <component :is="notice.failure ? TriangleAlert : Info" />
      <div class="words">
        <strong>{{ notice.text }}</strong>
        <p v-if="notice.detail" class="dim">{{ notice.detail }}</p>
      </div>
      <button v-if="notice.action" class="button" @click="act(notice)">{{ notice.action.label }}</button>
      <button class="button quiet square" aria-label="Dismiss" @click="dismiss(notice)"><X /></button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 60;
  top: 8px;
  left: 50%;
  display: grid;
  gap: 8px;
  width: max-content;
  max-width: min(560px, 100vw - 16px);
  max-height: 60vh;
  overflow-y: auto;
  translate: -50%;
}

.popover {
  display: flex;
  gap: 10px;
  align-items: center;
  padding: 6px 6px 6px 14px;
  box-shadow: none;
  color: var(--blue);
  animation: pop-in 0.18s;
}

.failure {
  border-color: var(--red);
  color: var(--red);
}

.words {
  flex: 1;
  color: var(--text);
  overflow-wrap: anywhere;
}
</style>
