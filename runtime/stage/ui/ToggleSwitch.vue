<script setup lang="ts">
import { SwitchRoot, SwitchThumb } from 'reka-ui';

const on = defineModel<boolean>({ required: true });
</script>

<template>
  <SwitchRoot v-model="on" class="switch"><SwitchThumb class="thumb" /></SwitchRoot>
</template>

<style scoped>
.switch {
  flex: none;
  width: 46px;
  padding: 3px;
  border-radius: 14px;
  background: var(--line);

  &[aria-checked='true'] {
    background: #1d8459;

    .thumb {
      translate: 20px;
    }
  }
}

.thumb {
  display: block;
  width: 20px;
  height: 20px;
  border-radius: 50%;
  background: var(--text);
  transition: translate 0.12s;
}
</style>
