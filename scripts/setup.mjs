// Installs dependencies and builds, each only if its inputs changed. It runs before anything is installed, so it
// imports nothing but Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PNPM = 'pnpm@10.34.9';

// pnpm runs `prepare` after each install, this script's own included.
if (process.argv.includes('--prepare') && process.env.npm_config_user_agent?.startsWith('pnpm')) process.exit();

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) fail(`Node 20.19 or later is needed; this is ${process.version}.`);

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const packages = readdirSync('packages').map((name) => join('packages', name));
const manifests = [
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
  'package.json',
  ...packages.map((folder) => join(folder, 'package.json')),
];
const sources = (...names) => [
  ...manifests,
  'tsconfig.base.json',
  ...names.flatMap((name) => filesIn(join('packages', name))),
];

step(
  'Installing dependencies',
  'node_modules/.installed',
  manifests,
  `npx --yes ${PNPM} install --frozen-lockfile --prod=false --config.confirm-modules-purge=false`,
);
step(
  'Building the server',
  'dist/.server',
  [
    ...sources('contract', 'core', 'backend', 'cli'),
    'rolldown.config.mjs',
    'scripts/embedded-bundle.mjs',
    'scripts/embedded-mends.mjs',
    'tsconfig.json',
  ],
  'npm run --silent build:server',
);
step('Building the console', 'dist/.console', sources('contract', 'frontend'), 'npm run --silent build:console');

function step(title, stampFile, inputs, command) {
  const hash = createHash('sha256');
  for (const file of inputs.filter(existsSync)) hash.update(file).update(readFileSync(file));
  const stamp = hash.digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;

  console.error(`${title}…`);
  // Under `npm install -g` or `npm pack`, these would make the nested commands global or dry runs too.
  const inherited = /^npm_config_(?:global|location|prefix|dry_run|json|omit|install_links|package|call)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  const { status, stdout, stderr } = spawnSync(command, { shell: true, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status !== 0) fail(`${stdout}${stderr}\n${title} failed: ${command}`);
  writeFileSync(stampFile, stamp);
}

function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.endsWith('.test.ts'))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

function fail(message) {
  console.error(message);
  process.exit(1);
}
