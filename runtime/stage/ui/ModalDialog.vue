<script setup lang="ts">
import { X } from '@lucide/vue';
import { DialogClose, DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';

defineProps<{ title: string; wide?: boolean }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogPortal>
      <DialogOverlay class="modal-shade">
        <DialogContent class="modal panel" :class="{ wide }" :aria-describedby="undefined">
          <DialogTitle>{{ title }}</DialogTitle>
          <slot />
          <DialogClose class="button quiet square modal-close" aria-label="Close"><X /></DialogClose>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.modal-shade {
  position: fixed;
  z-index: 40;
  inset: 0;
  display: grid;
  place-items: center;
  padding: 12px;
  overflow-y: auto;
  background: #08070ec4;
}

.modal {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
  width: min(480px, 100%);
  padding: 22px;
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
  animation: rise-in 0.18s;

  &.wide {
    width: min(720px, 100%);
  }

  h2 {
    padding-right: 30px;
    font-size: 24px;
  }

  form,
  label {
    display: grid;
    gap: 16px;
  }

  label {
    gap: 6px;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: end;
  }
}

.modal-close {
  position: absolute;
  top: 14px;
  right: 14px;
}
</style>
