<script setup lang="ts">
import { FileCode, Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { Json, JsonObject, JsonPath } from '../../schemas/json.ts';
import FieldComplaints from '../forms/FieldComplaints.vue';
import OrderedList from '../forms/OrderedList.vue';
import { useSubject } from '../forms/subject.ts';
import TypedInput from '../forms/TypedInput.vue';
import { isEqual } from '../json/values.ts';
import PickerButton from '../ui/PickerButton.vue';
import { useWorkspace } from '../workspace/workspace.ts';
import { eventChoices, newAction, operationChoices } from './actions.ts';
import { convertToScript } from './convert.ts';
import { isRule } from './owner.ts';
import RuleCard from './RuleCard.vue';

const props = defineProps<{ rules: Json[]; path: JsonPath }>();
const emit = defineEmits<{ change: [rules: Json[]] }>();

const [workspace, subject] = [useWorkspace(), useSubject()];
// Each keystroke gives new data. What is equal keeps its identity, so that only the rule that changed is drawn again.
const fields = computed((old?: JsonObject) => {
  const { rules: _rules, ...now } = subject.value?.data ?? {};
  return old && isEqual(old, now) ? old : now;
});
const kind = computed(() => subject.value?.entry?.kind);
const vocabulary = computed(() => workspace.game?.dialect.vocabulary);
const owner = computed(
  () =>
    vocabulary.value && kind.value && { vocabulary: vocabulary.value, kind: kind.value, entry: fields.value },
);
const cards = computed((old?: { rule: Json; path: JsonPath }[]) =>
  props.rules.map((rule, index) => {
    const [card, path] = [old?.[index], [...props.path, index]];
    return card && isEqual(card.rule, rule) && card.path.join() === path.join() ? card : { rule, path };
  }),
);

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
      :items="cards.map(({ rule }) => rule)"
      label="Rules"
      :name-of="(index) => `rule ${index + 1}`"
      @change="(next) => emit('change', next)"
    >
      <RuleCard
        v-if="isRule(item)"
        :rule="item"
        :path="cards[index]!.path"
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
