import axe from 'axe-core';
import { expect } from 'vitest';

/** Fails the test, though it goes on, if axe finds a serious or critical fault in what the page shows. */
export async function audit(page, screen) {
  // The pages' content security policy would refuse a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
  expect.soft(faults, screen).toEqual([]);
}
