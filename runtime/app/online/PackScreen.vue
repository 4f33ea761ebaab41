<script setup lang="ts">
import { ref } from 'vue';
import { account, hub } from '../../stage/online/connection.ts';
import HubAccount from '../../stage/online/HubAccount.vue';
import { useAnswer } from '../../stage/ui/attempt.ts';
import ModalDialog from '../../stage/ui/ModalDialog.vue';
import { notifyFailure } from '../../stage/ui/notices.ts';
import EntryRow from '../EntryRow.vue';
import MenuPage from '../MenuPage.vue';
import AccountButton from './AccountButton.vue';
import HubTrouble from './HubTrouble.vue';
import InstallButton from './InstallButton.vue';
import PackHeading from './PackHeading.vue';

const props = defineProps<{ id: string }>();

const { answer: page, failure, retry } = useAnswer(() => hub.value?.call('pack', { id: props.id }));
const STATES = { listed: '', withdrawn: 'Withdrawn', 'taken-down': 'Taken down' };
const leaving = ref<string>();

async function withdraw(version: string): Promise<void> {
  leaving.value = undefined;
  await hub.value
    ?.call('withdraw', { id: props.id, version })
    .catch((error: unknown) => notifyFailure('It was not withdrawn.', error));
  retry();
}
</script>

<template>
  <MenuPage title="Hub" :back="{ label: 'Packs', to: 'hub' }">
    <template v-if="hub" #corner><AccountButton /></template>
    <section v-if="!hub" class="panel"><HubAccount /></section>
    <HubTrouble v-else-if="failure" :failure @retry="retry" />
    <p v-else-if="!page" class="dim empty-note" role="status">Asking the hub…</p>
    <template v-else>
      <section class="panel">
        <PackHeading :pack="page.pack">
          <InstallButton v-if="page.versions.some(({ state }) => state === 'listed')" :pack="page.pack" />
        </PackHeading>
        <p v-if="page.readme" class="readme">{{ page.readme }}</p>
      </section>
      <section v-if="page.entries.length > 0" class="panel">
        <h3>Entries</h3>
        <ul>
          <EntryRow
            v-for="entry in page.entries"
            :key="`${entry.kind}/${entry.key}`"
            :entry
            :changed="entry.changed"
          />
        </ul>
      </section>
      <section class="panel">
        <h3>Versions</h3>
        <ul>
          <li v-for="{ version, published, state } in page.versions" :key="version" class="cluster">
            <b>{{ version }}</b>
            <span class="dim">{{
              new Date(published).toLocaleDateString(undefined, { dateStyle: 'medium' })
            }}</span>
            <span class="caption">{{ STATES[state] }}</span>
            <button
              v-if="state === 'listed' && account?.name === page.pack.owner"
              class="button quiet"
              :aria-label="`Withdraw ${version}`"
              @click="leaving = version"
            >
              Withdraw
            </button>
          </li>
        </ul>
      </section>
    </template>
    <ModalDialog v-if="leaving" :title="`Withdraw ${leaving}?`" @close="leaving = undefined">
      <p>It is no longer offered, and its number cannot be used again. Those who have it keep it.</p>
      <footer>
        <button class="button" @click="leaving = undefined">Cancel</button>
        <button class="button gold" @click="withdraw(leaving)">Withdraw</button>
      </footer>
    </ModalDialog>
  </MenuPage>
</template>

<style scoped>
section {
  display: grid;
  gap: 10px;
  padding: 14px 16px;
}

h3 {
  font-size: 18px;
}

ul {
  display: grid;
  gap: 6px;
}

.readme {
  padding-top: 12px;
  border-top: 1px solid var(--line);
  white-space: pre-wrap;
}
</style>
