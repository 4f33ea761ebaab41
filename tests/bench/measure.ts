import { launchChromium } from '../../tools/chromium.ts';
import { serve } from '../support/server.ts';

export function heading(text) {
  console.log(`\n${text}`);
}

export function row(label, value, unit) {
  const figure = value.toLocaleString('en', { maximumSignificantDigits: 3 });
  console.log(`  ${label.padEnd(66)}${figure.padStart(12)} ${unit}`);
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** The median of five half-second samples, after one to warm up. `work` returns how much it did. */
export function perSecond(work) {
  const samples = Array.from({ length: 6 }, () => {
    const start = performance.now();
    let done = 0;
    while (performance.now() - start < 500) done += work();
    return (done * 1000) / (performance.now() - start);
  });
  return percentile(samples.slice(1), 0.5);
}

export async function inBrowser(work) {
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  try {
    await work((options) => browser.newPage({ viewport: { width: 1400, height: 850 }, ...options }), site);
  } finally {
    site.stop();
    await browser.close();
  }
}
