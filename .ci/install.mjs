// Installs the locked packages when they are missing or stale, so a fresh clone needs one command.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') <= changedAt('package-lock.json') - 1000) {
  // No package needs an install script, and our own `prepare` would build before it is wanted.
  execSync('npm ci --ignore-scripts --include=dev --no-audit --no-fund', { stdio: ['ignore', 2, 2] });
}
