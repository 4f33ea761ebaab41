<script setup lang="ts">
import { Globe, UserRound } from '@lucide/vue';
import { ref } from 'vue';
import { useAttempt } from '../ui/attempt.ts';
import CopyButton from '../ui/CopyButton.vue';
import { account, connect, disconnect, hub, remember, signIn } from './connection.ts';

const { attempt, waiting, failure } = useAttempt();
const typed = ref('');
const hasToken = ref(false);

function submit(): Promise<void> {
  const client = hub.value;
  return attempt(async () => {
    if (!client) await connect(typed.value);
    else if (hasToken.value) await signIn(client, typed.value);
    else remember(client, await client.call('signUp', {}, { name: typed.value }));
    typed.value = '';
  });
}

function renew(): Promise<void> {
  const client = hub.value;
  return attempt(async () => client && remember(client, await client.call('renewToken')));
}
</script>

<template>
  <div class="account">
    <div v-if="hub" class="cluster">
      <Globe class="dim" /><span class="wide">{{ hub.address }}</span>
      <button class="button quiet" @click="disconnect">Change</button>
    </div>
    <template v-if="hub && account">
      <div class="cluster">
        <UserRound class="dim" /><b class="wide">{{ account.name }}</b>
        <CopyButton :text="account.token ?? ''" label="Copy your token">Token</CopyButton>
        <button class="button quiet" title="Revokes the token that you have now" @click="renew">
          New token
        </button>
        <button class="button quiet" @click="remember(hub, undefined)">Sign out</button>
      </div>
      <p class="dim">Keep a copy of your token. It is your only way back in, and backups leave it out.</p>
    </template>
    <form v-else @submit.prevent="submit">
      <label>
        {{
          !hub
            ? "The address of a community's hub"
            : hasToken
              ? 'Your token'
              : 'Choose a name, to publish and to send scores'
        }}
        <input
          v-model="typed"
          class="field"
          :type="hub && hasToken ? 'password' : 'text'"
          :placeholder="hub ? undefined : 'https://'"
          spellcheck="false"
          autocomplete="off"
        />
      </label>
      <div class="cluster">
        <button class="button gold" :disabled="waiting || !typed.trim()">
          {{ !hub ? 'Connect' : hasToken ? 'Sign in' : 'Sign up' }}
        </button>
        <button v-if="hub" type="button" class="button quiet" @click="hasToken = !hasToken">
          {{ hasToken ? 'I am new here' : 'I have a token' }}
        </button>
      </div>
    </form>
    <p v-if="failure" class="failure-text" role="alert">{{ failure }}</p>
  </div>
</template>

<style scoped>
.account,
.account form,
label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}

.wide {
  flex: 1 1 100px;
}
</style>
