<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import type { Action, Rule } from '../../schemas/generated/pack.ts';
import { isObject, own, type Json, type JsonPath } from '../../schemas/json.ts';
import FieldComplaints from '../forms/FieldComplaints.vue';
import { labelOf } from '../forms/fields.ts';
import OrderedList from '../forms/OrderedList.vue';
import PickerButton from '../ui/PickerButton.vue';
import ActionRow from './ActionRow.vue';
import { eventChoices, newAction, operationChoices } from './actions.ts';
import ConditionRows from './ConditionRows.vue';
import type { Setting } from './phrases.ts';
import { sentenceOf } from './sentence.ts';

const props = defineProps<{ rule: Rule; path: JsonPath; label: string; owner: Omit<Setting, 'event'> }>();
const emit = defineEmits<{ change: [rule: Json] }>();

const setting = computed((): Setting => ({ ...props.owner, event: props.rule.on }));
const sentence = computed(() => {
  const { vocabulary, entry } = props.owner;
  return sentenceOf(props.rule, vocabulary, isObject(entry.params) ? entry.params : {});
});

function change(fields: Partial<Omit<Rule, 'do'> & { do: Json[] }>): void {
  const { on, if: condition, do: actions, ...rest } = { ...props.rule, ...fields };
  emit('change', { on, ...(condition !== undefined && { if: condition }), do: actions as Json[], ...rest });
}
</script>

<template>
  <div class="rule" role="group" :aria-label="label">
    <p class="sentence">{{ sentence }}</p>
    <span class="caption">When</span>
    <div class="part">
      <PickerButton
        label="Event"
        :chosen="{
          value: rule.on,
          label: labelOf(rule.on),
          hint: own(owner.vocabulary.events, rule.on)?.description,
        }"
        :choices="() => eventChoices(owner.vocabulary)"
        @pick="(on) => change({ on })"
      />
      <FieldComplaints :path="[...path, 'on']" />
    </div>
    <span class="caption">If</span>
    <div class="part">
      <ConditionRows :source="rule.if" :setting @change="(source) => change({ if: source })" />
      <FieldComplaints :path="[...path, 'if']" />
    </div>
    <span class="caption">Do</span>
    <div class="part">
      <OrderedList
        v-slot="{ item, index, set }"
        :items="rule.do"
        label="Operations"
        :name-of="(index) => `operation ${index + 1}`"
        @change="(next) => change({ do: next })"
      >
        <ActionRow :action="item as Action" :path="[...path, 'do', index]" :setting @change="set" />
      </OrderedList>
      <PickerButton
        class="quiet"
        label="Add an operation"
        :choices="() => operationChoices(setting)"
        @pick="(op) => change({ do: [...rule.do, newAction(op, setting)] })"
      >
        <Plus /> Operation
      </PickerButton>
      <FieldComplaints :path="[...path, 'do']" />
    </div>
  </div>
</template>

<style scoped>
.rule {
  display: grid;
  grid-template-columns: 42px minmax(0, 1fr);
  gap: 6px;
  padding: 8px 6px 8px 10px;
  border: 1px solid var(--line);
  border-radius: 9px;
  background: var(--panel);
}

.sentence {
  grid-column: 1 / -1;
  color: var(--gold);
  overflow-wrap: anywhere;
}

.caption {
  padding-top: 8px;
}

.part {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  justify-items: start;
}
</style>
