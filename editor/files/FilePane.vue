<script setup lang="ts">
import { Braces, ChevronDown, ChevronRight, File, FileCode, Pencil, Plus, Trash2 } from '@lucide/vue';
import { TreeItem, TreeRoot, TreeVirtualizer } from 'reka-ui';
import { computed, ref, type Component } from 'vue';
import { isScript } from '../../runtime/packs/source.ts';
import { usePreview } from '../preview/preview.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import NewFileDialog from './NewFileDialog.vue';
import RenameDialog from './RenameDialog.vue';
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
const faulty = computed(
  () => new Set(preview.problems.flatMap(({ file, severity }) => (severity === 'error' ? [file] : []))),
);

const dialog = ref<'new' | 'rename'>();
const keyOf = ({ path }: TreeNode): string => path;

function iconOf({ path, children }: TreeNode): Component {
  if (children) return collapsed.value.has(path) ? ChevronRight : ChevronDown;
  return isScript(path) ? FileCode : /\.json$/i.test(path) ? Braces : File;
}
</script>

<template>
  <section aria-label="Files">
    <div class="pane-head">
      <button class="button new" @click="dialog = 'new'"><Plus /> New</button>
      <template v-if="workspace.openPath !== undefined">
        <button
          class="button quiet square"
          aria-label="Rename the open file"
          title="Rename"
          @click="dialog = 'rename'"
        >
          <Pencil />
        </button>
        <button
          class="button quiet square"
          aria-label="Delete the open file"
          title="Delete"
          @click="workspace.remove(workspace.openPath)"
        >
          <Trash2 />
        </button>
      </template>
    </div>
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
    <NewFileDialog v-if="dialog === 'new'" @close="dialog = undefined" />
    <RenameDialog
      v-if="dialog === 'rename' && workspace.openPath"
      :from="workspace.openPath"
      @close="dialog = undefined"
    />
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  height: 100%;
  background: var(--panel);

  .pane-head {
    gap: 0;
    padding-left: 6px;
  }
}

.new {
  min-height: 30px;
  margin-right: auto;
}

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
