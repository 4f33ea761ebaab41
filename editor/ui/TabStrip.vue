<script setup lang="ts" generic="Name extends string">
import { TabsList, TabsRoot, TabsTrigger } from 'reka-ui';

defineProps<{ label: string; names: readonly Name[]; disabled?: readonly Name[] }>();
const chosen = defineModel<Name>({ required: true });
</script>

<template>
  <TabsRoot v-model="chosen" as-child>
    <TabsList class="strip" :aria-label="label">
      <TabsTrigger
        v-for="name in names"
        :key="name"
        class="tab"
        :value="name"
        :disabled="disabled?.includes(name)"
      >
        {{ name }}
      </TabsTrigger>
    </TabsList>
  </TabsRoot>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  height: 100%;
}
</style>
