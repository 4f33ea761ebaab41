<script setup lang="ts">
import { ArrowDown, ArrowUp, GripVertical, RefreshCw, Share2, Trash2 } from '@lucide/vue';
import { useClipboard } from '@vueuse/core';
import { computed } from 'vue';
import { manifestField } from '../../packs/manifest.ts';
import { linkTo } from '../../stage/route.ts';
import { shareLink } from '../../stage/share-link.ts';
import ChipChoice from '../../stage/ui/ChipChoice.vue';
import { notify, notifyFailure } from '../../stage/ui/notices.ts';
import ToggleSwitch from '../../stage/ui/ToggleSwitch.vue';
import InstallButton from '../online/InstallButton.vue';
import { updateOf } from '../online/packs.ts';
import ModSettings from './ModSettings.vue';
import PackContents from './PackContents.vue';
import ProblemDigest from '../../stage/ui/ProblemDigest.vue';
import { remediesOf } from './remedies.ts';
import {
  byline,
  inUse,
  moveMod,
  nameOf,
  reportOf,
  setEnabled,
  uninstall,
  useVersion,
  type Mod,
  type Shelf,
} from './shelf.ts';

const props = defineProps<{ mod: Mod; shelf: Shelf }>();
const emit = defineEmits<{ pick: [] }>();

const name = computed(() => nameOf(props.mod));
const report = computed(() => reportOf(props.shelf, props.mod));
const update = computed(() => updateOf(props.mod));
const place = computed(() => props.shelf.mods.indexOf(props.mod));
const versions = computed(() => {
  const { versions: all } = props.mod;
  // Authors do not always give a changed pack a new number.
  const isShared = (version: string): boolean => all.filter((other) => other.version === version).length > 1;
  return all
    .map(({ hash, version }) => ({
      value: hash,
      label: isShared(version) ? `${version} (${hash.slice(0, 4)})` : version,
    }))
    .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }));
});

function goBackTo(hash: string): void {
  const ref = props.mod.versions.find((version) => version.hash === hash);
  if (ref) void useVersion(ref);
}

const { copy } = useClipboard({ legacy: true });
async function share(): Promise<void> {
  try {
    await copy(shareLink(props.mod.source.files, location.href));
    notify({ text: `A link that holds ${name.value} is copied.` });
  } catch (error) {
    notifyFailure(`${name.value} cannot be shared as a link.`, error);
  }
}
</script>

<template>
  <section class="panel" :class="{ failed: report && !report.loaded }" :aria-label="name">
    <header>
      <GripVertical v-if="shelf.mods.length > 1" class="grip dim" />
      <div>
        <h2>{{ name }}</h2>
        <p class="dim">{{ byline(shelf, mod) }}</p>
      </div>
      <span class="status">{{ !report ? 'Off' : report.loaded ? 'On' : 'Not loaded' }}</span>
      <ToggleSwitch
        :aria-label="`Enable ${name}`"
        :model-value="mod.enabled"
        @update:model-value="setEnabled(mod.id, $event)"
      />
    </header>
    <p v-if="report?.manifest?.description">{{ report.manifest.description }}</p>
    <ProblemDigest v-if="report" v-slot="{ problem }" :problems="report.problems">
      <div class="cluster remedies">
        <button
          v-for="{ label, run } in remediesOf(problem, mod, shelf, () => emit('pick'))"
          :key="label"
          class="button"
          @click="run"
        >
          {{ label }}
        </button>
      </div>
    </ProblemDigest>
    <ModSettings v-if="report?.settings.length" :id="mod.id" :settings="report.settings" />
    <PackContents v-if="report?.loaded" :id="mod.id" :shelf :game="manifestField(mod.source, 'game')" />
    <footer class="cluster">
      <ChipChoice
        v-if="versions.length > 1"
        :label="`Version of ${name}`"
        :choices="versions"
        :model-value="inUse(mod).hash"
        @update:model-value="goBackTo"
      />
      <span class="spacer" />
      <InstallButton v-if="update" :pack="update" />
      <a v-if="mod.url" class="button quiet" :href="linkTo('fetch', mod.url)"><RefreshCw /> Update</a>
      <button
        class="button quiet square"
        :aria-label="`Copy a link to ${name}`"
        title="Copy a share link"
        @click="share"
      >
        <Share2 />
      </button>
      <template v-if="shelf.mods.length > 1">
        <button
          class="button quiet square"
          :aria-label="`Load ${name} earlier`"
          title="Load earlier"
          :disabled="place === 0"
          @click="moveMod(mod.id, place - 1)"
        >
          <ArrowUp />
        </button>
        <button
          class="button quiet square"
          :aria-label="`Load ${name} later`"
          title="Load later"
          :disabled="place === shelf.mods.length - 1"
          @click="moveMod(mod.id, place + 1)"
        >
          <ArrowDown />
        </button>
      </template>
      <button
        class="button quiet square"
        :aria-label="`Remove ${name}`"
        title="Remove"
        @click="uninstall(mod)"
      >
        <Trash2 />
      </button>
    </footer>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  padding: 16px 16px 8px;
}

.failed {
  border-color: var(--red);

  .status {
    color: var(--red);
  }
}

header {
  display: flex;
  gap: 12px;
  align-items: center;

  > div {
    flex: 1;
  }
}

h2 {
  font-size: 24px;
}

.grip {
  margin: 0 -4px;
  cursor: grab;
}

.status {
  font-weight: 600;
  white-space: nowrap;
}

.remedies:not(:empty) {
  margin: 6px 0 0 24px;
}

footer {
  gap: 2px;

  :disabled {
    opacity: 0.35;
  }
}

.spacer {
  flex: 1;
}
</style>
