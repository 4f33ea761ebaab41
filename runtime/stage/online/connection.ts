// Which hub the player and the editor talk to, and as whom.
import { useLocalStorage } from '@vueuse/core';
import { computed } from 'vue';
import type { Account } from '../../../schemas/generated/pack.ts';
import { own } from '../../../schemas/json.ts';
import { HubClient, hubAddress } from '../../play/hub-client.ts';

/** The build puts scripts one folder below the player. */
const TOP = '../';
const servingHub = document.querySelector('meta[name=pipwright-hub]')
  ? new URL(TOP, import.meta.url).href
  : '';

const address = useLocalStorage('pipwright.hub', servingHub, { writeDefaults: false });
/** By address, so that a token goes to no hub but its own. */
const accounts = useLocalStorage<Record<string, Account>>('pipwright.accounts', {}, { writeDefaults: false });

export const account = computed(() => own(accounts.value, address.value));
/** Undefined until one has been chosen. */
export const hub = computed(() =>
  address.value ? new HubClient(address.value, account.value?.token) : undefined,
);

export async function connect(typed: string): Promise<void> {
  const wanted = hubAddress(typed);
  if (!wanted) throw new Error('That is not an address.');
  await new HubClient(wanted).call('health');
  address.value = wanted;
}

export function disconnect(): void {
  address.value = '';
}

export function remember({ address: at }: HubClient, signedIn: Account | undefined): void {
  const others = Object.entries(accounts.value).filter(([other]) => other !== at);
  accounts.value = Object.fromEntries(signedIn ? [...others, [at, signedIn]] : others);
}

export async function signIn(client: HubClient, typed: string): Promise<void> {
  const token = typed.trim();
  remember(client, { ...(await new HubClient(client.address, token).call('account')), token });
}
