<script setup lang="ts">
import { FolderOpen, Globe, Languages, Link, PackagePlus } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { linkTo, route } from '../../stage/route.ts';
import { useDragOrder } from '../../stage/ui/drag-order.ts';
import ChipChoice from '../../stage/ui/ChipChoice.vue';
import MenuPage from '../MenuPage.vue';
import { IS_SITE } from '../site.ts';
import { rejected } from './install.ts';
import ModCard from './ModCard.vue';
import OfferDialog from './OfferDialog.vue';
import ProblemDigest from '../../stage/ui/ProblemDigest.vue';
import ProfileList from './ProfileList.vue';
import { language, moveMod, type Shelf } from './shelf.ts';

const props = defineProps<{ shelf: Shelf }>();
defineEmits<{ pick: []; pickFolder: [] }>();

useDragOrder(useTemplateRef('list'), { draggable: 'section', handle: '.grip' }, (from, to) => {
  const mod = props.shelf.mods[from];
  if (mod) void moveMod(mod.id, to);
});

const languages = computed(() => {
  const tags = new Set(props.shelf.loaded.packs.flatMap((pack) => pack.languages));
  return [...tags].sort().map((value) => ({ value, label: nameOfLanguage(value) }));
});
const spoken = computed(() =>
  languages.value.findLast(({ value }) => `${language.value.toLowerCase()}-`.startsWith(`${value}-`)),
);

function nameOfLanguage(tag: string): string {
  try {
    return new Intl.DisplayNames([tag], { type: 'language' }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
</script>

<template>
  <MenuPage title="Mods">
    <div class="add">
      <button @click="$emit('pick')">
        <PackagePlus />
        <span class="display">Add a pack</span>
        <span class="dim"
          >Choose a zip, or drop it here. Its scripts run in a sandbox, away from your files and saves.</span
        >
      </button>
      <div class="cluster">
        <button class="button" @click="$emit('pickFolder')"><FolderOpen /> From a folder</button>
        <a class="button" :href="linkTo('hub')"><Globe /> From a hub</a>
        <a class="button" :href="linkTo('fetch')"><Link /> From an address</a>
      </div>
    </div>
    <section v-for="(report, index) in rejected" :key="index" class="panel rejected" role="alert">
      <h2>{{ report.source }} was not installed</h2>
      <ProblemDigest :problems="report.problems" />
    </section>
    <ProfileList :shelf />
    <div v-if="languages.length > 0" class="cluster">
      <Languages class="dim" />
      <ChipChoice
        label="Language of packs"
        :choices="[{ value: 'und', label: 'As written' }, ...languages]"
        :model-value="spoken?.value ?? 'und'"
        @update:model-value="language = String($event)"
      />
    </div>
    <div ref="list" class="list">
      <ModCard v-for="mod in shelf.mods" :key="mod.id" :mod :shelf @pick="$emit('pick')" />
    </div>
    <p v-if="shelf.mods.length === 0" class="dim note">
      No mods yet. <template v-if="!IS_SITE">Make your own in the <a href="editor/">editor</a>.</template>
    </p>
    <p v-else class="dim note">
      Where two mods change one thing, the lower one wins. A game keeps the mods that it began with.
    </p>
    <OfferDialog
      v-if="route[0] !== 'mods'"
      :key="route.join()"
      :kind="route[0] === 'fetch' ? 'address' : 'link'"
      :given="route[1] ?? ''"
    />
  </MenuPage>
</template>

<style scoped>
.add {
  display: grid;
  gap: 12px;
  justify-items: center;
  padding: 18px;
  border: 2px dashed var(--line);
  border-radius: 18px;

  > button {
    display: grid;
    gap: 4px;
    justify-items: center;
    width: 100%;

    .lucide {
      color: var(--gold);
      font-size: 30px;
    }

    &:hover .display {
      color: var(--gold);
    }
  }

  .display {
    font-size: 22px;
  }

  .cluster {
    justify-content: center;
  }
}

.rejected {
  display: grid;
  gap: 10px;
  padding: 16px;
  border-color: var(--red);
}

.list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
}

.note {
  text-align: center;
}
</style>
