<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { referredKind } from '../../runtime/effects/value-types.ts';
import type { Action, ArgumentDeclaration } from '../../schemas/generated/pack.ts';
import { own, type Json, type JsonPath } from '../../schemas/json.ts';
import FieldComplaints from '../forms/FieldComplaints.vue';
import { labelOf, wordsOf } from '../forms/fields.ts';
import ReferencePicker from '../forms/ReferencePicker.vue';
import TypedInput from '../forms/TypedInput.vue';
import PickerButton from '../ui/PickerButton.vue';
import { argumentText, argumentValue, newAction, operationChoices } from './actions.ts';
import ExpressionInput from './ExpressionInput.vue';
import { phrasesFor, stateKeys, type Setting } from './phrases.ts';

const props = defineProps<{ action: Action; path: JsonPath; setting: Setting }>();
const emit = defineEmits<{ change: [action: Action] }>();

const operation = computed(() => own(props.setting.vocabulary.operations, props.action.op));
const set = ({ name }: ArgumentDeclaration, value: Json): void =>
  emit('change', { ...props.action, [name]: value });
const valueOf = ({ name }: ArgumentDeclaration): Json | undefined => own(props.action, name);
const kindOf = ({ type }: ArgumentDeclaration): string =>
  referredKind(type, props.setting.kind, props.action.kind);
const isPlainReference = (arg: ArgumentDeclaration): boolean =>
  arg.type.startsWith('ref:') && /^[\w:-]*$/.test(String(valueOf(arg)));
const choicesOf = (arg: ArgumentDeclaration): string[] | undefined =>
  arg.choices ??
  (arg.name === 'key' && stateKeys(props.setting).length > 0 ? stateKeys(props.setting) : undefined);

/** What is being typed, so that "1." can become "1.5". */
const typing = ref<{ name: string; text: string }>();
watch(
  () => props.action,
  (action) => {
    const { name = '', text = '' } = typing.value ?? {};
    if (argumentText(argumentValue(text)) !== argumentText(own(action, name))) typing.value = undefined;
  },
);

function type(arg: ArgumentDeclaration, text: string): void {
  typing.value = { name: arg.name, text };
  set(arg, argumentValue(text));
}
</script>

<template>
  <div class="action">
    <PickerButton
      label="Operation"
      :chosen="{ value: action.op, label: labelOf(action.op), hint: operation?.description }"
      :choices="() => operationChoices(setting)"
      @pick="(op) => emit('change', newAction(op, setting, action))"
    />
    <div v-for="arg in operation?.args" :key="arg.name" class="argument" :title="arg.description">
      <span v-if="operation?.args.length !== 1" class="dim">{{ wordsOf(arg.name) }}</span>
      <PickerButton
        v-if="choicesOf(arg)"
        :label="labelOf(arg.name)"
        :chosen="{ value: String(valueOf(arg) ?? '') }"
        :choices="() => (choicesOf(arg) ?? []).map((value) => ({ value }))"
        @pick="(value) => set(arg, value)"
      />
      <TypedInput
        v-else-if="arg.type === 'text'"
        :schema="{ type: 'string' }"
        :value="valueOf(arg)"
        :label="arg.name"
        @change="(value) => set(arg, value)"
      />
      <ReferencePicker
        v-else-if="isPlainReference(arg)"
        :kind="kindOf(arg)"
        :value="String(valueOf(arg) ?? '')"
        :label="labelOf(arg.name)"
        :extra="arg.nullable ? [{ value: '', label: 'Any' }] : []"
        @change="(value) => set(arg, value || null)"
      />
      <ExpressionInput
        v-else
        :text="typing?.name === arg.name ? typing.text : argumentText(valueOf(arg))"
        :label="arg.name"
        :choices="() => phrasesFor(setting, arg.type)"
        @change="(text) => type(arg, text)"
      />
    </div>
  </div>
  <FieldComplaints :path />
  <FieldComplaints v-for="key in Object.keys(action)" :key :path="[...path, key]" />
</template>

<style scoped>
.action {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 8px;
  align-items: start;
}

.argument {
  display: flex;
  flex: 1 1 170px;
  gap: 6px;
  align-items: start;
  min-width: 0;

  > .dim {
    padding-top: 6px;
    font-size: 12px;
  }
}
</style>
