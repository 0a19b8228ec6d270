import { readFileSync } from 'node:fs';
import { defineConfig } from 'rolldown';
import embeddedShell from './scripts/embedded-bundle.mjs';

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));

export const server = defineConfig({
  input: {
    skillhub: 'packages/cli/src/main.ts',
    'vet-worker': 'packages/core/src/vetting/vet-worker.ts',
    'model-worker': 'packages/core/src/search/models/model-worker.ts',
  },
  platform: 'node',
  // jsonc-parser's main file loads its parts in a way that no bundler can follow.
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
  tsconfig: 'tsconfig.json',
  // The root package depends on exactly what cannot be bundled: the database drivers.
  external: Object.keys(dependencies),
  checks: { eval: false },
  // Midway and TypeORM know classes by name.
  output: { dir: 'dist', chunkFileNames: '[name].js', keepNames: true },
});

export default [server, embeddedShell];
