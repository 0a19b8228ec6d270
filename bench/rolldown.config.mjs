import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { bench: 'bench/bench.ts', corpus: 'bench/corpus.ts' },
  platform: 'node',
  logLevel: 'silent',
  output: { dir: 'bench/dist', cleanDir: true },
});
