<script setup lang="ts">
import { BookmarkPlus, Download, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { Profile } from '../../../schemas/generated/pack.ts';
import ModalDialog from '../../stage/ui/ModalDialog.vue';
import { notify } from '../../stage/ui/notices.ts';
import { exportProfile } from '../backup.ts';
import { useStored } from '../database.ts';
import { deleteProfile, isActive, listProfiles, packsOf, putProfile, useProfile } from './profiles.ts';
import type { Shelf } from './shelf.ts';

defineProps<{ shelf: Shelf }>();

const stored = useStored(listProfiles);
const profiles = computed(() => stored.value ?? []);
const naming = ref(false);
const typed = ref('');
const name = computed(() => typed.value.trim());

async function put(profile: Profile): Promise<void> {
  await putProfile(profile);
  naming.value = false;
}

async function remove(profile: Profile): Promise<void> {
  await deleteProfile(profile);
  notify({
    text: `The profile ${profile.name} is deleted.`,
    action: { label: 'Undo', run: () => void put(profile) },
  });
}
</script>

<template>
  <div v-if="shelf.mods.length + profiles.length > 0" class="cluster" role="group" aria-label="Profiles">
    <span class="caption">Profiles</span>
    <span
      v-for="profile in profiles"
      :key="profile.name"
      class="profile"
      :class="{ active: isActive(profile, shelf.mods) }"
    >
      <button class="name" :aria-pressed="isActive(profile, shelf.mods)" @click="useProfile(profile)">
        {{ profile.name }}
      </button>
      <button
        class="button quiet square"
        :aria-label="`Export ${profile.name}`"
        title="Export, with its packs"
        @click="exportProfile(profile)"
      >
        <Download />
      </button>
      <button
        class="button quiet square"
        :aria-label="`Delete ${profile.name}`"
        title="Delete"
        @click="remove(profile)"
      >
        <Trash2 />
      </button>
    </span>
    <button class="button quiet" @click="naming = true"><BookmarkPlus /> Save as a profile</button>

    <ModalDialog v-if="naming" title="Save as a profile" @close="naming = false">
      <form @submit.prevent="put({ name, packs: packsOf(shelf.mods) })">
        <p class="dim">It keeps which mods are on, with their versions, order and settings.</p>
        <label>Name <input v-model="typed" class="field" maxlength="60" /></label>
        <footer>
          <button class="button gold" :disabled="!name">
            {{ profiles.some((other) => other.name === name) ? 'Replace' : 'Save' }}
          </button>
        </footer>
      </form>
    </ModalDialog>
  </div>
</template>

<style scoped>
.profile {
  display: flex;
  border: 2px solid transparent;
  border-radius: 11px;
  background: var(--raised);

  &.active {
    border-color: currentColor;
    color: var(--gold);
  }
}

.name {
  padding: 0 6px 0 12px;
  font-weight: 600;
}
</style>
