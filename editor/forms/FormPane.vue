<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { JsonObject } from '../../schemas/json.ts';
import type { Group, Named } from '../language/mentions.ts';
import { refuseRename, rename } from '../language/rename.ts';
import { usePreview } from '../preview/preview.ts';
import NameDialog from '../ui/NameDialog.vue';
import { useLayout } from '../workspace/layout.ts';
import { splitPath } from '../workspace/paths.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import FieldComplaints from './FieldComplaints.vue';
import { provideForm } from './form.ts';
import ObjectFields from './ObjectFields.vue';
import { complaintsOf, provideSubject } from './subject.ts';

const props = defineProps<{ path: string }>();

const [workspace, preview, layout] = [useWorkspace(), usePreview(), useLayout()];
const subject = provideSubject(() => props.path);
const complaints = computed(() => (subject.value ? complaintsOf(subject.value, preview.problems) : []));
const fault = computed(() => preview.problems.find(({ file }) => file === props.path));

/** An id is changed in every file at once, and so not letter by letter. */
const id = computed((): Named | undefined => {
  const { entry } = subject.value ?? {};
  return entry?.id ? { type: 'entry', home: entry.path, name: entry.id } : undefined;
});
const isRenaming = ref(false);

provideForm({
  complaintsAt: (path) => complaints.value.filter(({ at }) => at === path.join()),
  renameKey(path, name, to) {
    const type = path.join() as Group;
    if (!['params', 'state'].includes(type) || subject.value?.entry?.path !== props.path) return false;
    const named = { type, home: props.path, name };
    return refuseRename(named, to) ?? (rename(named, to), true);
  },
});

function change(data: JsonObject): void {
  if (subject.value) workspace.change(new Map([subject.value.fileWith(data)]));
}
</script>

<template>
  <section aria-label="Form">
    <fieldset v-if="subject" :disabled="!!splitPath(path).pack">
      <header v-if="id">
        <p class="dim">
          {{
            subject.base
              ? `Overrides ${subject.entry?.key}. Only what you change is saved.`
              : subject.schema.description
          }}
        </p>
        <button
          v-if="id.home === path"
          type="button"
          class="button small quiet"
          :aria-label="`Change the id ${id.name}`"
          @click="isRenaming = true"
        >
          <code>{{ id.name }}</code> <Pencil />
        </button>
      </header>
      <FieldComplaints :path="[]" />
      <FieldComplaints v-if="id" :path="['id']" />
      <ObjectFields
        :schema="subject.schema"
        :value="subject.data"
        :path="[]"
        label="Fields"
        :hidden="id ? ['id'] : []"
        @change="change"
      />
    </fieldset>
    <div v-else class="unreadable">
      <p>The form needs a file that parses. {{ fault?.message }}</p>
      <button class="button" @click="layout.reveal(fault ?? { file: path, line: 1, column: 1 })">
        Show the source
      </button>
    </div>
    <NameDialog
      v-if="isRenaming && id"
      title="Change the id in every file"
      label="Id"
      :from="id.name"
      :refuse="(to) => id && refuseRename(id, to)"
      @rename="(to) => id && rename(id, to)"
      @close="isRenaming = false"
    />
  </section>
</template>

<style scoped>
section {
  position: relative;
  container: form / inline-size;
  overflow-y: auto;
  font-size: 13px;
}

fieldset {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  max-width: 820px;
  padding: 10px 8px 24px 14px;
}

header {
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
  font-size: 12px;
}

code {
  font-family: var(--mono);
}

.unreadable {
  display: grid;
  gap: 12px;
  justify-items: center;
  padding: 40px 20px;
  text-align: center;
}
</style>
