import { readFileSync } from 'node:fs';
import { defineConfig } from 'rolldown';
import embeddedShell from './scripts/embedded-bundle.mjs';

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));

const server = defineConfig({
  input: { skillhub: 'packages/cli/src/main.ts', 'vet-worker': 'packages/core/src/vetting/vet-worker.ts' },
  platform: 'node',
  tsconfig: 'tsconfig.json',
  // The root package depends on exactly what cannot be bundled: the database drivers.
  external: Object.keys(dependencies),
  checks: { eval: false },
  // Midway and TypeORM know classes by name.
  output: { dir: 'dist', chunkFileNames: '[name].js', keepNames: true },
});

export default [server, embeddedShell];
