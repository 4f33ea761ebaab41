import { chromiumPath } from '../../tools/chromium.ts';

/** Runs once, so that test files do not race to install it. */
export function setup() {
  chromiumPath();
}
