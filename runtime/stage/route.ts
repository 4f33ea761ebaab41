import { useEventListener } from '@vueuse/core';
import { shallowRef } from 'vue';

const read = (): string[] => [...new URLSearchParams(location.hash.slice(1).replaceAll('/', '&')).keys()];

/** The steps of the address after `#/`. They live in the fragment, so that any static host will do. */
export const route = shallowRef(read());
useEventListener(window, 'hashchange', () => (route.value = read()));

export function linkTo(...steps: string[]): string {
  return `#/${steps.map((step) => encodeURIComponent(step).replaceAll('%3A', ':')).join('/')}`;
}

export function goTo(...steps: string[]): void {
  location.hash = linkTo(...steps);
}
