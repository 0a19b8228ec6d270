// Watch mode: the server is rebuilt and restarted on each change, and Vite serves the console with hot reload.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { watch } from 'rolldown';
import { createServer } from 'vite';
import bundles from '../rolldown.config.mjs';

// What is built from here on is not what the set-up script last vouched for.
rmSync('dist/.server', { force: true });

let server;
let restarted = Promise.resolve();

async function stopServer() {
  if (server?.exitCode === null && server.signalCode === null) await Promise.all([once(server, 'exit'), server.kill()]);
}

async function restartServer() {
  await stopServer();
  server = spawn(process.execPath, ['dist/skillhub.js', 'serve'], { stdio: 'inherit' });
}

watch(bundles).on('event', (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if (event.code === 'END') restarted = restarted.then(restartServer);
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopServer().then(() => process.exit()));

const vite = await createServer({ root: 'packages/frontend' });
await vite.listen();
console.log(`The console, with hot reload, is at ${vite.resolvedUrls.local[0]}`);
