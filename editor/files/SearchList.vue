<script setup lang="ts">
import { useFocus } from '@vueuse/core';
import { computed, ref, useTemplateRef } from 'vue';
import { useLayout } from '../workspace/layout.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { search } from './search.ts';

const MOST = 200;
const [workspace, layout] = [useWorkspace(), useLayout()];
const query = ref('');
const hits = computed(() => search(workspace.files, workspace.paths, query.value, MOST));
useFocus(useTemplateRef<HTMLInputElement>('box'), { initialValue: true });
</script>

<template>
  <div class="search">
    <input
      ref="box"
      v-model="query"
      class="input"
      type="search"
      placeholder="Search every file"
      aria-label="Search every file"
    />
    <ul aria-label="Matches">
      <li v-for="(hit, index) in hits" :key="index">
        <p v-if="hits[index - 1]?.file !== hit.file" class="dim one-line">{{ hit.file }}</p>
        <button class="one-line" @click="layout.reveal(hit)">
          {{ hit.before }}<mark>{{ hit.match }}</mark
          >{{ hit.after }}
        </button>
      </li>
    </ul>
    <p v-if="query" class="dim" role="status">
      {{ hits.length === MOST ? 'The first ' : '' }}{{ hits.length }}
      {{ hits.length === 1 ? 'line' : 'lines' }}
    </p>
  </div>
</template>

<style scoped>
.search {
  display: flex;
  flex-direction: column;
  min-height: 0;
  font-size: 12px;
}

.input {
  margin: 6px;
}

ul {
  overflow-y: auto;
}

p {
  padding: 6px 10px 2px;
}

button {
  display: block;
  width: 100%;
  padding: 3px 10px 3px 18px;
  outline-offset: -2px;
  font: 11px var(--mono);
  text-align: left;

  &:hover {
    background: var(--raised);
  }
}

mark {
  border-radius: 2px;
  background: var(--gold);
  color: var(--ink);
}
</style>
