import { shallowRef } from 'vue';

export interface Notice {
  text: string;
  detail?: string;
  /** A failure stays until it is dismissed. */
  failure?: boolean;
  /** True to give more time to read it. */
  lasting?: boolean;
  action?: { label: string; run(): void };
}

const SHOWN_MS = 4_000;
const SHOWN_WITH_ACTION_MS = 15_000;

export const notices = shallowRef<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(notice: Notice): void {
  notices.value = [...notices.value.filter(({ text }) => text !== notice.text), notice];
  const shown = notice.action ? SHOWN_WITH_ACTION_MS : notice.lasting ? 2 * SHOWN_MS : SHOWN_MS;
  if (!notice.failure) setTimeout(dismiss, shown, notice);
}

export function errorText(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

export function notifyFailure(text: string, error: unknown): void {
  notify({ text, detail: errorText(error), failure: true });
}
