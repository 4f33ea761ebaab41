<script setup lang="ts">
import { Braces, ChevronDown, ChevronRight, File, FileCode, Image, Music } from '@lucide/vue';
import { useVirtualList } from '@vueuse/core';
import { computed, reactive, ref, watch, type Component } from 'vue';
import { mediaTypeOf } from '../../runtime/packs/assets.ts';
import { isScript } from '../../runtime/packs/source.ts';
import { usePreview } from '../preview/preview.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { rowsOf, treeOf, type TreeNode } from './tree.ts';

const ROW_HEIGHT = 28;
const [workspace, preview] = [useWorkspace(), usePreview()];

const tree = computed(() => treeOf(workspace.paths));
const collapsed = reactive(new Set<string>());
const rows = computed(() => rowsOf(tree.value, collapsed));
const { list, containerProps, wrapperProps } = useVirtualList(rows, { itemHeight: ROW_HEIGHT });
const faulty = computed(
  () => new Set(preview.problems.flatMap(({ file, severity }) => (severity === 'error' ? [file] : []))),
);

/** The row that the keys are on. */
const cursor = ref(0);

function moveTo(index: number): void {
  const element = containerProps.ref.value;
  if (!element || !rows.value[index]) return;
  cursor.value = index;
  element.scrollTop = Math.min(
    index * ROW_HEIGHT,
    Math.max(element.scrollTop, (index + 1) * ROW_HEIGHT - element.clientHeight),
  );
}

watch(
  [() => workspace.openPath, containerProps.ref],
  ([open]) => moveTo(rows.value.findIndex(({ path }) => path === open)),
  { flush: 'post' },
);

function choose(index: number): void {
  const { path = '', children } = rows.value[(cursor.value = index)] ?? {};
  if (!children) workspace.show(path);
  else if (!collapsed.delete(path)) collapsed.add(path);
}

function press(event: KeyboardEvent): void {
  const { key } = event;
  const { path = '', children, depth = 0 } = rows.value[cursor.value] ?? {};
  const isOpen = !!children && !collapsed.has(path);
  const places: Record<string, number | undefined> = {
    ArrowUp: cursor.value - 1,
    ArrowDown: cursor.value + 1,
    ArrowRight: cursor.value + Number(isOpen),
    ArrowLeft: rows.value.findLastIndex((row, index) => index < cursor.value && row.depth < depth),
    Home: 0,
    End: rows.value.length - 1,
  };
  if (key === 'Enter' || key === ' ' || (children && key === (isOpen ? 'ArrowLeft' : 'ArrowRight')))
    choose(cursor.value);
  else if (places[key] === undefined) return;
  else moveTo(places[key]);
  event.preventDefault();
}

function iconOf({ path, children }: TreeNode): Component {
  if (children) return collapsed.has(path) ? ChevronRight : ChevronDown;
  const media = mediaTypeOf(path);
  if (media) return media.startsWith('image') ? Image : Music;
  return isScript(path) ? FileCode : /\.json$/i.test(path) ? Braces : File;
}
</script>

<template>
  <div
    v-bind="containerProps"
    class="tree scroller"
    role="tree"
    tabindex="0"
    aria-label="Files"
    :aria-activedescendant="`file-${cursor}`"
    @keydown="press"
  >
    <div v-bind="wrapperProps">
      <div
        v-for="{ data: node, index } in list"
        :id="`file-${index}`"
        :key="node.path"
        v-memo="[
          index,
          index === cursor,
          node.path === workspace.openPath,
          collapsed.has(node.path),
          faulty.has(node.path),
        ]"
        class="row"
        :class="{ faulty: faulty.has(node.path), folder: node.children, cursor: index === cursor }"
        :style="{ paddingLeft: `${node.depth * 14 + 10}px` }"
        role="treeitem"
        :title="node.path"
        :aria-level="node.depth + 1"
        :aria-expanded="node.children && !collapsed.has(node.path)"
        :aria-selected="node.path === workspace.openPath"
        @click="choose(index)"
      >
        <component :is="iconOf(node)" />
        <span>{{ node.name }}</span>
        <b v-if="faulty.has(node.path)" aria-label="has errors">!</b>
      </div>
    </div>
  </div>
</template>

<style scoped>
.tree {
  flex: 1;
  margin-top: 6px;
  outline: none;
  background: var(--panel);

  &:focus-visible .cursor {
    outline: 2px solid var(--text);
  }
}

.row {
  display: flex;
  gap: 6px;
  align-items: center;
  width: 100%;
  height: 28px;
  padding-right: 10px;
  outline-offset: -2px;
  font-size: 13px;
  cursor: pointer;

  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .lucide {
    color: var(--dim);
    font-size: 12px;
  }

  &:hover {
    background: var(--raised);
  }

  &[aria-selected='true'] {
    background: var(--hover);
    box-shadow: inset 2px 0 var(--gold);
  }
}

.folder {
  color: var(--dim);
  font-weight: 600;
}

.faulty {
  color: var(--red);
}
</style>
