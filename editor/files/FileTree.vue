<script setup lang="ts">
import { Braces, ChevronDown, ChevronRight, File, FileCode } from '@lucide/vue';
import { TreeItem, TreeRoot, TreeVirtualizer } from 'reka-ui';
import { computed, ref, type Component } from 'vue';
import { isScript } from '../../runtime/packs/source.ts';
import { usePreview } from '../preview/preview.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { treeOf, type TreeNode } from './tree.ts';

const workspace = useWorkspace();
const preview = usePreview();

const tree = computed(() => treeOf(workspace.paths));
const folders = computed(() =>
  [...tree.value.nodes.values()].flatMap(({ path, children }) => (children ? [path] : [])),
);
const collapsed = ref(new Set<string>());
const expanded = computed({
  get: () => folders.value.filter((path) => !collapsed.value.has(path)),
  set: (open) => (collapsed.value = new Set(folders.value.filter((path) => !open.includes(path)))),
});
// The old set is kept while it holds the same files, so that a keystroke does not redraw the tree.
const faulty = computed((old?: Set<string>) => {
  const files = new Set(
    preview.problems.flatMap(({ file, severity }) => (severity === 'error' ? [file] : [])),
  );
  return old?.size === files.size && [...files].every((file) => old.has(file)) ? old : files;
});

const keyOf = ({ path }: TreeNode): string => path;

function iconOf({ path, children }: TreeNode): Component {
  if (children) return collapsed.value.has(path) ? ChevronRight : ChevronDown;
  return isScript(path) ? FileCode : /\.json$/i.test(path) ? Braces : File;
}
</script>

<template>
  <TreeRoot
    v-model:expanded="expanded"
    as="div"
    class="tree"
    aria-label="Files"
    :items="tree.top"
    :get-key="keyOf"
    :model-value="tree.nodes.get(workspace.openPath ?? '')"
  >
    <TreeVirtualizer v-slot="{ item }" :estimate-size="28" :text-content="(node) => node.name">
      <TreeItem
        v-bind="item.bind"
        as="div"
        class="row"
        :class="{ faulty: faulty.has(item._id), folder: item.hasChildren }"
        :style="{ paddingLeft: `${item.level * 14 - 4}px` }"
        :title="item._id"
        @select.prevent="workspace.show(item._id)"
      >
        <component :is="iconOf(item.value as TreeNode)" />
        <span>{{ item.value.name }}</span>
        <b v-if="faulty.has(item._id)" aria-label="has errors">!</b>
      </TreeItem>
    </TreeVirtualizer>
  </TreeRoot>
</template>

<style scoped>
.tree {
  flex: 1;
  margin-top: 6px;
  overflow-y: auto;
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
