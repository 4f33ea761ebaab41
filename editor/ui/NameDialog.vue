<script setup lang="ts">
import { computed, ref } from 'vue';
import ModalDialog from '../../runtime/stage/ui/ModalDialog.vue';

const props = defineProps<{
  title: string;
  label: string;
  from: string;
  action?: string;
  /** Why it cannot have this name, if it cannot. */
  refuse: (name: string) => string | undefined;
}>();
const emit = defineEmits<{ rename: [name: string]; close: [] }>();

const name = ref(props.from);
const refusal = computed(() => props.refuse(name.value));

function submit(): void {
  if (refusal.value) return;
  emit('rename', name.value);
  emit('close');
}
</script>

<template>
  <ModalDialog :title @close="emit('close')">
    <form @submit.prevent="submit">
      <label
        ><span class="caption">{{ label }}</span
        ><input v-model.trim="name" class="field" spellcheck="false"
      /></label>
      <slot />
      <p v-if="refusal" role="alert">{{ refusal }}</p>
      <footer>
        <button class="button gold" :disabled="!!refusal">{{ action ?? 'Rename' }}</button>
      </footer>
    </form>
  </ModalDialog>
</template>
