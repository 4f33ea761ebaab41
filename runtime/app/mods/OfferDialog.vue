<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import type { PackSource } from '../../packs/source.ts';
import { shownPacks } from '../../stage/assets.ts';
import { linkTo } from '../../stage/route.ts';
import { readShared } from '../../stage/share-link.ts';
import ModalDialog from '../../stage/ui/ModalDialog.vue';
import { fetchPack } from './fetch-pack.ts';
import { install, offerOf, type Offer } from './install.ts';
import PackContents from './PackContents.vue';
import ProblemDigest from '../../stage/ui/ProblemDigest.vue';
import { byline, inUse, nameOf } from './shelf.ts';

/** `given` is what the page's own address holds: a pack, or where to fetch one. */
const props = defineProps<{ kind: 'link' | 'address'; given: string }>();

const address = ref(props.given);
const offer = shallowRef<Offer>();
const waiting = ref(false);
const url = computed(() => (props.kind === 'address' ? address.value.trim() : undefined));
const isInstalled = computed(
  () => !!offer.value?.old && inUse(offer.value.old).hash === inUse(offer.value.mod).hash,
);

async function inspect(reading: Promise<PackSource>): Promise<void> {
  waiting.value = true;
  offer.value = await offerOf(await reading).finally(() => (waiting.value = false));
  shownPacks.value = offer.value.shelf.loaded.sources;
}
// An address waits for the player: a stranger's link must not make the page call a server.
if (props.kind === 'link') void inspect(readShared(props.given));

const close = (): void => location.replace(linkTo('mods'));

async function accept({ mod }: Offer): Promise<void> {
  await install([mod.source], { url: url.value });
  close();
}
</script>

<template>
  <ModalDialog
    wide
    :title="
      offer?.report?.manifest
        ? `Install ${nameOf(offer.mod)}?`
        : `Add a pack from ${kind === 'link' ? 'a link' : 'an address'}`
    "
    @close="close"
  >
    <form
      v-if="kind === 'address' && !offer?.report?.manifest"
      @submit.prevent="inspect(fetchPack(address.trim()))"
    >
      <label
        >The address of its zip
        <input v-model="address" class="field" placeholder="https://" spellcheck="false"
      /></label>
      <footer><button class="button gold" :disabled="waiting || !url">Fetch</button></footer>
    </form>
    <p v-if="waiting" class="dim" role="status">Reading the pack…</p>
    <template v-else-if="offer?.report">
      <div v-if="offer.report.manifest">
        <p class="dim">{{ byline(offer.shelf, offer.mod) }}</p>
        <p>{{ offer.report.manifest.description }}</p>
      </div>
      <ProblemDigest :problems="offer.report.problems" />
      <PackContents v-if="offer.report.loaded" :id="offer.mod.id" :shelf="offer.shelf" />
      <template v-if="offer.report.manifest">
        <p v-if="isInstalled">You have this very version already.</p>
        <p v-else-if="offer.old">
          It takes the place of your {{ nameOf(offer.old) }} {{ inUse(offer.old).version }}, which you can go
          back to.
        </p>
        <footer>
          <button class="button" @click="close">Cancel</button>
          <button v-if="!isInstalled" class="button gold" @click="accept(offer)">Install</button>
        </footer>
      </template>
    </template>
  </ModalDialog>
</template>
