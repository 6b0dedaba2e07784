import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { wholeNumber } from './numbers.ts';
import { Exit } from './output.ts';

/** Relative to the built command, not to this source file. */
const BUILT_GAME = '../web';
const LAST_PORT = 65535;

async function serve({ port }: { port: number }): Promise<void> {
  const folder = fileURLToPath(new URL(BUILT_GAME, import.meta.url));
  if (!existsSync(folder)) {
    console.error(`The game has not been built: there is no ${folder}. Run "npm run build" first.`);
    process.exitCode = Exit.badInput;
    return;
  }
  // This file loads with every command, and only this one needs these.
  const [{ createServer }, { default: sirv }] = await Promise.all([import('node:http'), import('sirv')]);
  const server = createServer(sirv(folder, { etag: true, maxAge: 0 }));
  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    console.error(code === 'EADDRINUSE' ? `Port ${port} is in use. Choose another with --port.` : message);
    process.exitCode = Exit.badInput;
  });
  server.listen(port, 'localhost', () => {
    console.log(`Plotlands is at http://localhost:${(server.address() as AddressInfo).port}/`);
  });
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the game on this computer')
    .option(
      '--port <number>',
      'the port to listen on, or 0 for any free one',
      wholeNumber(0, LAST_PORT),
      4173,
    )
    .action(serve);
}
