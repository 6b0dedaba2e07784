import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, onTestFinished } from 'vitest';
import { button, it, site, WINDOW } from './support/page.ts';

/** Hosts the built game, until `release` puts up a version whose page has another title. */
async function host() {
  const changed = {};
  const serveFile = sirv(site.folder);
  const server = createServer((request, response) => {
    const [type, text] = changed[request.url] ?? [];
    if (text) response.setHeader('Content-Type', type).end(text);
    else serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());

  const built = (name) => readFileSync(join(site.folder, name), 'utf8');
  const release = (title) => {
    changed['/index.html'] = ['text/html', built('index.html').replace(/<title>[^<]*/, `<title>${title}`)];
    changed['/sw.js'] = [
      'text/javascript',
      built('sw.js').replace(/index\.html",\s*"?revision"?:\s*"/, '$&next'),
    ];
  };
  return { url: `http://127.0.0.1:${(server.address() as { port: number }).port}/`, release };
}

it('offers a new version, holds it back while another tab is busy, and then updates both tabs', async ({
  open,
}) => {
  const { url, release } = await host();
  const page = await open({ url, device: { ...WINDOW, serviceWorkers: 'allow' } });
  await page.getByText('Ready to play offline').waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const other = await page.context().newPage();
  await other.goto(url);
  await button(other, 'New game').click();

  release('The next version');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await button(page, 'Update to the new version').click();
  await page.getByText('Another tab has a game or unsaved work open').waitFor();
  expect([await page.title(), await other.title()]).toEqual(['Plotlands', 'Plotlands']);

  await button(other, 'Back').click();
  await button(other, 'New game').waitFor();
  await expect
    .poll(() => other.evaluate(async () => (await navigator.locks.query()).held), { timeout: 30_000 })
    .toEqual([]);
  await button(page, 'Update to the new version').click();
  for (const tab of [page, other]) {
    await tab.waitForFunction(() => document.title === 'The next version');
    await tab.getByText('Ready to play offline').waitFor();
  }
});
