<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { allows, type SettingReport } from '../../packs/settings.ts';
import ChipChoice from '../../stage/ui/ChipChoice.vue';
import { notify } from '../../stage/ui/notices.ts';
import ToggleSwitch from '../../stage/ui/ToggleSwitch.vue';
import { choose } from './shelf.ts';

const props = defineProps<{ id: string; settings: readonly SettingReport[] }>();

function typed(setting: SettingReport, { target }: Event): void {
  const input = target as HTMLInputElement;
  const value = typeof setting.default === 'number' ? input.valueAsNumber : input.value;
  if (allows(setting, value)) return void choose(props.id, setting.key, value);
  input.value = String(setting.value);
  const { name, min, max, isWhole } = setting;
  notify({
    text: `${name} must be a ${isWhole ? 'whole ' : ''}number${min === undefined ? '' : ` from ${min}`}${max === undefined ? '' : ` up to ${max}`}.`,
  });
}
</script>

<template>
  <ul aria-label="Settings">
    <li v-for="setting in settings" :key="setting.key" class="cluster">
      <div>
        <b>{{ setting.name }}</b>
        <p class="dim">{{ setting.description }}</p>
      </div>
      <button
        v-if="setting.value !== setting.default"
        class="button quiet square"
        :aria-label="`Reset ${setting.name}`"
        @click="choose(id, setting.key, undefined)"
      >
        <RotateCcw />
      </button>
      <ChipChoice
        v-if="setting.choices"
        :label="setting.name"
        :choices="setting.choices.map((value) => ({ value, label: String(value) }))"
        :model-value="setting.value"
        @update:model-value="choose(id, setting.key, $event)"
      />
      <ToggleSwitch
        v-else-if="typeof setting.value === 'boolean'"
        :aria-label="setting.name"
        :model-value="setting.value"
        @update:model-value="choose(id, setting.key, $event)"
      />
      <input
        v-else
        class="field"
        :type="typeof setting.value === 'number' ? 'number' : 'text'"
        :step="setting.isWhole ? 1 : 'any'"
        :min="setting.min"
        :max="setting.max"
        :aria-label="setting.name"
        :value="setting.value"
        @change="typed(setting, $event)"
      />
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 8px;
}

li > div:first-child {
  flex: 1 1 140px;
}

input {
  width: 110px;
  appearance: textfield;
}
</style>
