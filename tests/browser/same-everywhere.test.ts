import { expect } from 'vitest';
import { it, site } from './support/page.ts';
import { worldHashes } from './support/world-hashes.ts';

it('grows the same 20 worlds in Chromium as in Node', async ({ open }) => {
  const seeds = [...Array.from({ length: 18 }, (_, index) => String(index)), 'zażółć 🌱', ''];
  const page = await open();
  // As text, because the test runner rewrites every import in this file.
  const inChromium = await page.evaluate(
    `import('${site.url}world-hashes.js').then((entry) => entry.worldHashes(${JSON.stringify(seeds)}))`,
  );
  const inNode = worldHashes(seeds);

  expect(new Set(inNode).size).toBe(20);
  expect(inChromium).toEqual(inNode);
});
