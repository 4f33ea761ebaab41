<script setup lang="ts">
import { computed, ref } from 'vue';
import ModalDialog from '../../runtime/stage/ui/ModalDialog.vue';
import { useWorkspace } from '../workspace/workspace.ts';

const props = defineProps<{ from: string }>();
const emit = defineEmits<{ close: [] }>();

const workspace = useWorkspace();
const to = ref(props.from);
const refusal = computed(() => (to.value === props.from ? undefined : workspace.refusePath(to.value)));

function rename(): void {
  if (to.value !== props.from) workspace.move(props.from, to.value);
  emit('close');
}
</script>

<template>
  <ModalDialog title="Rename or move" @close="emit('close')">
    <form @submit.prevent="rename">
      <label
        ><span class="caption">Path</span><input v-model.trim="to" class="field" spellcheck="false"
      /></label>
      <p v-if="refusal" role="alert">{{ refusal }}</p>
      <footer><button class="button gold" :disabled="!!refusal">Rename</button></footer>
    </form>
  </ModalDialog>
</template>
