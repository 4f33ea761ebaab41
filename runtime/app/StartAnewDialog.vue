<script setup lang="ts">
import ModalDialog from '../stage/ui/ModalDialog.vue';

defineProps<{ name: string }>();
defineEmits<{ start: []; close: [] }>();
</script>

<template>
  <ModalDialog title="Start a new game?" @close="$emit('close')">
    <p>Your unfinished game of {{ name }} ends here. Its replay stays in your history.</p>
    <footer>
      <button class="button" @click="$emit('close')">Keep it</button>
      <button class="button gold" @click="$emit('start')">Start anew</button>
    </footer>
  </ModalDialog>
</template>
