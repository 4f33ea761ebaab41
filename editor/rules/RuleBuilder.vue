<script setup lang="ts">
import { FileCode, Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { Json, JsonPath } from '../../schemas/json.ts';
import FieldComplaints from '../forms/FieldComplaints.vue';
import OrderedList from '../forms/OrderedList.vue';
import { useSubject } from '../forms/subject.ts';
import TypedInput from '../forms/TypedInput.vue';
import PickerButton from '../ui/PickerButton.vue';
import { useWorkspace } from '../workspace/workspace.ts';
import { eventChoices, newAction, operationChoices } from './actions.ts';
import { convertToScript } from './convert.ts';
import { isRule } from './owner.ts';
import RuleCard from './RuleCard.vue';

const props = defineProps<{ rules: Json[]; path: JsonPath }>();
const emit = defineEmits<{ change: [rules: Json[]] }>();

const [workspace, subject] = [useWorkspace(), useSubject()];
const owner = computed(() => {
  const { entry, data } = subject.value ?? {};
  return (
    workspace.game &&
    entry &&
    data && { vocabulary: workspace.game.dialect.vocabulary, kind: entry.kind, entry: data }
  );
});

function add(event: string): void {
  if (!owner.value) return;
  const setting = { ...owner.value, event };
  const [first] = operationChoices(setting);
  emit('change', [...props.rules, { on: event, do: first ? [newAction(first.value, setting)] : [] }]);
}
</script>

<template>
  <div v-if="owner" class="builder">
    <OrderedList
      v-slot="{ item, index, set }"
      :items="rules"
      label="Rules"
      :name-of="(index) => `rule ${index + 1}`"
      @change="(next) => emit('change', next)"
    >
      <RuleCard
        v-if="isRule(item)"
        :rule="item"
        :path="[...path, index]"
        :label="`Rule ${index + 1}`"
        :owner
        @change="set"
      />
      <TypedInput v-else :schema="{}" :value="item" :label="`Rule ${index + 1}`" @change="set" />
      <FieldComplaints :path="[...path, index]" />
    </OrderedList>
    <div class="more">
      <PickerButton
        label="Add a rule"
        :choices="() => (owner ? eventChoices(owner.vocabulary) : [])"
        @pick="add"
        ><Plus /> Rule</PickerButton
      >
      <button
        v-if="rules.length > 0"
        type="button"
        class="button small quiet"
        @click="subject && convertToScript(subject)"
      >
        <FileCode /> Convert to a script
      </button>
    </div>
  </div>
</template>

<style scoped>
.builder {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
}

.more {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

fieldset:disabled .more {
  display: none;
}
</style>
