// The embedded shell's own bundle, which only its child processes load. As a dependency of the package, just-bash
// would bring 90 MB and two native add-ons.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { MENDS } from './embedded-mends.mjs';

const SOURCE = 'packages/core/src/sandbox/embedded';
const fromCore = createRequire(new URL('../packages/core/', import.meta.url));
const library = dirname(fromCore.resolve('just-bash'));
const ASSETS = [
  ...['python.cjs', 'python.wasm', 'python313.zip'].map((name) =>
    join(library, '../../vendor/cpython-emscripten', name),
  ),
  createRequire(join(library, 'index.js')).resolve('sql.js/dist/sql-wasm.wasm'),
];

const mended = [];

export default {
  input: {
    supervisor: `${SOURCE}/supervisor.ts`,
    'shell-thread': `${SOURCE}/shell/shell-thread.ts`,
    'python-thread': `${SOURCE}/python/python-thread.ts`,
    'sqlite3-worker': join(library, 'chunks/sqlite3-worker.js'),
  },
  platform: 'node',
  tsconfig: 'tsconfig.json',
  // The add-ons, and the parts of just-bash that are never switched on.
  external: ['@mongodb-js/zstd', 'node-liblzma', 'run', 'guarded-fetch'],
  checks: { eval: false },
  // sql.js looks there for its WebAssembly.
  transform: { define: { __dirname: 'import.meta.dirname' } },
  plugins: [
    {
      name: 'mends',
      buildStart: () => void mended.splice(0),
      transform: {
        filter: { id: /just-bash[\\/]dist[\\/]bundle[\\/]/ },
        handler: (code) =>
          MENDS.reduce((text, [from, to]) => text.replaceAll(from, () => mended.push(from) && to), code),
      },
      buildEnd() {
        for (const [from] of MENDS)
          if (mended.filter((piece) => piece === from).length !== 1) this.error(`just-bash has changed at ${from}`);
      },
    },
    {
      name: 'just-bash',
      transform: {
        filter: { id: /just-bash[\\/]dist[\\/]bundle[\\/]index\.js$/ },
        // For shell/interpreter.ts.
        handler(code) {
          const name = /new ([\w$]+)\([\w$,]+\)\.executeScript\(/.exec(code)?.[1];
          return name
            ? `${code}\nexport { ${name} as Interpreter };`
            : this.error('just-bash has changed its interpreter.');
        },
      },
      generateBundle() {
        for (const path of ASSETS)
          this.emitFile({ type: 'asset', fileName: basename(path), source: readFileSync(path) });
      },
    },
  ],
  output: { dir: 'dist/embedded', chunkFileNames: '[name].js' },
};
