<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import type { Game } from '../../runtime/games/game.ts';
import { movesOf } from '../../runtime/play/scenario.ts';
import type { Json } from '../../schemas/json.ts';
import { labelOf } from '../forms/fields.ts';
import { newValue, provideForm } from '../forms/form.ts';
import ObjectFields from '../forms/ObjectFields.vue';
import SchemaField from '../forms/SchemaField.vue';
import PickerButton from '../ui/PickerButton.vue';
import { compileParts, withShortReferences } from './bench.ts';
import { usePreview } from './preview.ts';

const props = defineProps<{ game: Game }>();

const preview = usePreview();
const { given: givenSchema = {}, steps } = props.game.tests.schema.properties ?? {};
const moves = Object.entries(steps?.items?.properties ?? {}).filter(
  ([name]) => !['expect', 'refused', 'luck', 'answer'].includes(name),
);

const given = computed(() => preview.take?.given ?? withShortReferences(preview.given));
const complaints = computed(() => compileParts(props.game, given.value).complaints);
provideForm({
  complaintsAt: (path) =>
    complaints.value.filter(
      (complaint) => complaint.path.slice(1).join() === path.slice(1).join() && path[0] === 'given',
    ),
});

const name = ref(moves[0]?.[0] ?? '');
const schema = computed(() => moves.find(([other]) => other === name.value)?.[1] ?? {});
const value = shallowRef<Json>(schema.value.items ? [] : newValue(schema.value));
const refusal = ref<string>();

function choose(move: string): void {
  name.value = move;
  value.value = schema.value.items ? [] : newValue(schema.value);
}

function force(): void {
  const { scenario, complaints } = compileParts(props.game, {}, { [name.value]: value.value });
  refusal.value = complaints[0]?.message.replace(/^steps\[0\]\./, '');
  if (scenario) void preview.force(movesOf(scenario));
}
</script>

<template>
  <div class="bench" role="group" aria-label="Test bench">
    <header>
      <h3 class="caption">Start with</h3>
      <button v-if="preview.take?.given" class="button small quiet" @click="preview.setUp(undefined)">
        Reset
      </button>
    </header>
    <ObjectFields
      :schema="givenSchema"
      :value="given"
      :path="['given']"
      label="the start"
      @change="preview.setUp"
    />
    <p v-if="preview.stage?.refusal" class="complaint">{{ preview.stage.refusal }}</p>

    <h3 class="caption">Force the next move</h3>
    <form @submit.prevent="force">
      <PickerButton
        label="Move"
        :chosen="{ value: name, label: labelOf(name) }"
        :choices="
          () => moves.map(([value, { description }]) => ({ value, label: labelOf(value), hint: description }))
        "
        @pick="choose"
      />
      <SchemaField
        v-if="schema.const === undefined"
        :key="name"
        :schema
        :value
        :path="['step']"
        :label="`Forced ${name}`"
        @change="(next) => (value = next)"
      />
      <button class="button small gold"><Play /> Play</button>
    </form>
    <p :class="refusal ? 'complaint' : 'dim'">{{ refusal ?? schema.description }}</p>
  </div>
</template>

<style scoped>
.bench {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  max-height: 36vh;
  padding: 8px 8px 8px 12px;
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
  font-size: 12px;
}

header,
form {
  display: flex;
  gap: 6px;
  align-items: center;
}

header {
  justify-content: space-between;
}
</style>
