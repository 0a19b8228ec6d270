import { defineConfig } from 'rolldown';
import { server } from '../rolldown.config.mjs';

export default defineConfig({
  input: { bench: 'bench/bench.ts', corpus: 'bench/corpus.ts' },
  platform: 'node',
  resolve: server.resolve,
  logLevel: 'silent',
  output: { dir: 'bench/dist', cleanDir: true },
});
