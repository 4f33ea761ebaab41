<script setup lang="ts">
import { Check, Download } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { PackListing } from '../../../schemas/generated/pack.ts';
import { hub } from '../../stage/online/connection.ts';
import { notifyFailure } from '../../stage/ui/notices.ts';
import { inUse, shelf } from '../mods/shelf.ts';
import { installFromHub, isNewer } from './packs.ts';

const props = defineProps<{ pack: PackListing }>();

const mod = computed(() => shelf.value?.mods.find(({ id }) => id === props.pack.id));
const label = computed(() => {
  if (!mod.value) return 'Install';
  return isNewer(props.pack, mod.value)
    ? `Update to ${props.pack.version}`
    : `Replace your ${inUse(mod.value).version}`;
});
const waiting = ref(false);

async function add(): Promise<void> {
  if (!hub.value) return;
  waiting.value = true;
  await installFromHub(hub.value, props.pack.id).catch((error: unknown) =>
    notifyFailure(`${props.pack.name} was not installed.`, error),
  );
  waiting.value = false;
}
</script>

<template>
  <span v-if="mod && inUse(mod).hash === pack.hash" class="cluster installed"><Check /> Installed</span>
  <button v-else class="button gold" :disabled="waiting" :aria-label="`${label}: ${pack.name}`" @click="add">
    <Download /> {{ label }}
  </button>
</template>

<style scoped>
.installed {
  min-height: 36px;
  color: var(--green);
  font-weight: 600;
}
</style>
