import { computed, shallowRef, watch, type Ref } from 'vue';
import { useAnswer } from '../../stage/ui/attempt.ts';

export interface Pages<Page> {
  pages: Ref<Page[]>;
  failure: Ref<string | undefined>;
  retry(): void;
  more(): Promise<void>;
}

/** A list that the hub gives a page at a time. It starts again when what `request` reads changes. */
export function usePages<Page extends { next?: string }>(
  request: (after?: string) => Promise<Page> | undefined,
): Pages<Page> {
  const { answer: first, failure, retry } = useAnswer(() => request());
  const later = shallowRef<Page[]>([]);
  watch(first, () => (later.value = []));
  const pages = computed(() => (first.value ? [first.value, ...later.value] : []));

  async function more(): Promise<void> {
    const last = pages.value.at(-1);
    const page = await request(last?.next)?.catch(() => retry());
    if (page && last === pages.value.at(-1)) later.value = [...later.value, page];
  }
  return { pages, failure, retry, more };
}
