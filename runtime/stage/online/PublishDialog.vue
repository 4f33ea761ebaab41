<script setup lang="ts">
import { shallowRef } from 'vue';
import type { Published } from '../../../schemas/generated/pack.ts';
import { manifestField } from '../../packs/manifest.ts';
import type { Problem } from '../../packs/problems.ts';
import type { PackFiles } from '../../packs/source.ts';
import { zipOfPack } from '../../play/archive.ts';
import { HubError } from '../../play/hub-api.ts';
import { linkTo } from '../route.ts';
import { useAttempt } from '../ui/attempt.ts';
import ModalDialog from '../ui/ModalDialog.vue';
import ProblemDigest from '../ui/ProblemDigest.vue';
import { account, hub } from './connection.ts';
import HubAccount from './HubAccount.vue';

const props = defineProps<{ files: PackFiles }>();
defineEmits<{ close: [] }>();

const { attempt, waiting, failure } = useAttempt();
const published = shallowRef<Published>();
const problems = shallowRef<readonly Problem[]>([]);

function publish(): Promise<void> {
  problems.value = [];
  return attempt(async () => {
    published.value = await hub.value?.call('publish', {}, zipOfPack(props.files)).catch((error: unknown) => {
      if (error instanceof HubError) problems.value = error.problems;
      throw error;
    });
  });
}
</script>

<template>
  <ModalDialog :title="`Publish ${manifestField({ files }, 'name') ?? 'this pack'}`" @close="$emit('close')">
    <p v-if="published && hub" role="status">
      Version {{ published.pack.version }} is published.
      <a :href="hub.address + linkTo('hub', published.pack.id)" target="_blank" rel="noreferrer"
        >Open its page</a
      >
    </p>
    <template v-else>
      <HubAccount />
      <p v-if="failure" class="failure-text" role="alert">{{ failure }}</p>
      <ProblemDigest :problems />
      <template v-if="account">
        <p class="dim">
          Anyone can then download all of the pack's files. A version never changes, so the next one needs a
          new number in pack.json.
        </p>
        <footer>
          <button class="button gold" :disabled="waiting" @click="publish">
            {{
              waiting
                ? 'The hub is testing it…'
                : `Publish version ${manifestField({ files }, 'version') ?? ''}`
            }}
          </button>
        </footer>
      </template>
    </template>
  </ModalDialog>
</template>
