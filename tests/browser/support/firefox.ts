// Playwright cannot drive Firefox ESR, so the page runs an errand by itself and posts what it found.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import sirv from 'sirv';

const PREFERENCES = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.max_script_run_time': 0,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // The game is served by number, so any background service that is left can find no host.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'toolkit.telemetry.unified': false,
};

/** Small, because a headless browser draws in software. */
const WINDOW = ['--width', '720', '--height', '540'];

/** Starts Firefox with a fresh profile, until it is told to `quit`. */
function launchFirefox(executablePath, ...args) {
  const profile = mkdtempSync(join(tmpdir(), 'plotlands-firefox-'));
  const lines = Object.entries(PREFERENCES).map(
    (pair) => `user_pref(${pair.map((part) => JSON.stringify(part))});`,
  );
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const firefox = spawn(
    executablePath,
    ['--headless', '--no-remote', '--profile', profile, ...WINDOW, ...args],
    {
      stdio: ['ignore', 'ignore', 'pipe'],
      env: { ...process.env, MOZ_CRASHREPORTER_DISABLE: '1' },
    },
  );
  let log = '';
  firefox.stderr.on('data', (text) => {
    log += text;
  });
  const closed = once(firefox, 'close').then(() => log);
  const quit = async () => {
    firefox.kill();
    await closed;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  };
  return { closed, quit };
}

/** Runs in the page before the game does. */
function noteFaults() {
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  console.error = (...parts) => window.faults.push(parts.join(' '));
}

/** Serves the built game, with a script in its page that runs one of `errands.ts`. */
function serveErrand(folder, errand) {
  const scripts = `<script>(${noteFaults})()</script>
    <script type="module">
      const found = await import('./errands.js').then((errands) => errands.${errand}()).catch((fault) => void faults.push(String(fault)));
      fetch('report', { method: 'POST', body: JSON.stringify({ found, faults }) });
    </script>`;
  const page = readFileSync(join(folder, 'index.html'), 'utf8').replace('</head>', `${scripts}</head>`);
  const serveFile = sirv(folder);
  const server = createServer(async (request, response) => {
    if (request.url === '/') return response.setHeader('Content-Type', 'text/html').end(page);
    if (request.url !== '/report') return serveFile(request, response);
    server.emit('report', await json(request));
    response.end();
  });
  return server.listen(0, '127.0.0.1');
}

/** What an errand `found` in Firefox, and the page's `faults`. */
export async function runErrand({ browsers, folder }, errand, onFinished) {
  const server = serveErrand(folder, errand);
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  const { closed, quit } = launchFirefox(browsers.firefox, `http://127.0.0.1:${port}/`);
  onFinished(() => quit().finally(() => server.close()));
  const crash = closed.then((log) => Promise.reject(new Error(`Firefox closed early.\n${log}`)));
  const [report] = await Promise.race([once(server, 'report'), crash]);
  return report;
}
