<script setup lang="ts">
import { UserRound } from '@lucide/vue';
import { ref } from 'vue';
import { account, hub } from '../../stage/online/connection.ts';
import HubAccount from '../../stage/online/HubAccount.vue';
import ModalDialog from '../../stage/ui/ModalDialog.vue';

const isOpen = ref(false);
</script>

<template>
  <button class="button quiet" @click="isOpen = true">
    <UserRound /><span class="for-readers">Account:</span
    ><span>{{ account?.name ?? (hub ? 'Sign in' : 'Connect') }}</span>
    <ModalDialog v-if="isOpen" title="Your hub" @close="isOpen = false"><HubAccount /></ModalDialog>
  </button>
</template>

<style scoped>
button {
  justify-self: end;
  max-width: 100%;
}

span {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
