import { computedAsync } from '@vueuse/core';
import { ref, shallowRef, type Ref } from 'vue';
import { errorText } from './notices.ts';

export interface Attempt {
  waiting: Ref<boolean>;
  /** Why the latest attempt failed, if it did. */
  failure: Ref<string | undefined>;
}

/** For work that a button starts, and that may fail. */
export function useAttempt(): Attempt & { attempt(work: () => Promise<unknown>): Promise<void> } {
  const [waiting, failure] = [ref(false), ref<string>()];
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    [waiting.value, failure.value] = [true, undefined];
    await work().catch((error: unknown) => (failure.value = errorText(error)));
    waiting.value = false;
  }
  return { waiting, failure, attempt };
}

/** The answer to a request, which is made again when what it reads changes, and on `retry`. */
export function useAnswer<Value>(
  request: () => Promise<Value> | undefined,
): Attempt & { answer: Ref<Value | undefined>; retry(): void } {
  const [waiting, failure, tries] = [shallowRef(false), ref<string>(), ref(0)];
  const ask = async (onCancel: (callback: () => void) => void): Promise<Value | undefined> => {
    void tries.value;
    let isLatest = true;
    onCancel(() => (isLatest = false));
    const [value, error] = await Promise.resolve(request()).then(
      (given) => [given, undefined] as const,
      (thrown: unknown) => [undefined, errorText(thrown)] as const,
    );
    if (isLatest) failure.value = error;
    return value;
  };
  return {
    answer: computedAsync(ask, undefined, { evaluating: waiting }),
    waiting,
    failure,
    retry: () => void tries.value++,
  };
}
