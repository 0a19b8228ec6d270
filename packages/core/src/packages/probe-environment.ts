import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { SandboxLimits } from '@skillhub/contract';
import { quote } from '../sandbox/bubblewrap/runtime-files';
import { PACKAGES } from '../sandbox/layout';
import { runCommand } from '../sandbox/run-command';
import type { Site } from './site';
import { InstallFailure } from './install-failure';

const LIMITS: SandboxLimits = { seconds: 60, memoryBytes: 2 ** 30, diskBytes: 2 ** 28 };
const BARE = { mounts: [], variables: {}, provisions: [], proxy: undefined, limits: LIMITS };

/** Not where it was made, as for an agent. */
const PLACE = `${PACKAGES}/probe`;

const NODE_VERSIONS = `
for (const name of process.argv.slice(1))
  console.log('\\nfound node', name, require('${PLACE}/node/node_modules/' + name + '/package.json').version)`;
const PYTHON_VERSIONS = `
import importlib.metadata, sys
for name in sys.argv[1:]: print('\\nfound uv', name, importlib.metadata.version(name))`;
const PROGRAMS = `
list() { for file in ${PLACE}/$2/*; do if [[ -f $file && -x $file ]]; then echo "program $1 \${file##*/}"; fi; done; }
list node node/node_modules/.bin
list uv python/bin`;

export interface Found {
  /** By `<kind> <name>`. */
  versions: Map<string, string>;
  programs: Record<'node' | 'uv', string[]>;
}

/** Asks the sandbox's own Node and Python for each package. */
export async function probeEnvironment(names: Record<'node' | 'uv', string[]>, site: Site): Promise<Found> {
  const ask = (program: string, script: string, args: string[]) =>
    args.length ? `${program} ${[script, ...args].map(quote).join(' ')} || exit` : '';
  const command = [
    ask('node -e', NODE_VERSIONS, names.node),
    ask(`${PLACE}/python/bin/python -c`, PYTHON_VERSIONS, names.uv),
    PROGRAMS,
  ].join('\n');
  const workspace = join(site.scratch, 'probe');
  await mkdir(workspace);
  // The environment's parts alone: the scratch folder beside them holds the managers' caches.
  const parts = [...(names.node.length ? ['node'] : []), ...(names.uv.length ? ['python'] : [])];
  const mounts = parts.map((part) => ({ from: join(site.folder, part), to: `${PLACE}/${part}` }));
  const job = { ...BARE, command, workspace, tmp: workspace, mounts };
  const { output, exitCode } = await runCommand(site.sandbox, job, site.signal);
  site.signal.throwIfAborted();

  const text = output.toString();
  if (exitCode !== 0) {
    for (const line of text.trim().split('\n').slice(-20)) site.log(line);
    throw new InstallFailure('The packages were fetched, but do not work in the sandbox.');
  }
  const versions = [...text.matchAll(/^found ((?:node|uv) \S+) (\S{1,100})$/gm)];
  return {
    versions: new Map(versions.map(([, key = '', version = '']) => [key, version])),
    programs: { node: text.match(/(?<=^program node ).+/gm) ?? [], uv: text.match(/(?<=^program uv ).+/gm) ?? [] },
  };
}

/**
 * Agents get the libraries read-only, so Python would compile them again for every command. With `-S` no package's code
 * runs, and so this needs no workspace's limits, which a large library is past. A file that does not compile is left.
 */
export async function compileLibraries(site: Site): Promise<void> {
  const command = 'python3 -I -S -m compileall -qq --invalidation-mode unchecked-hash .';
  const [workspace, tmp] = [join(site.folder, 'python/lib'), join(site.scratch, 'compile')];
  await mkdir(tmp);
  site.signal.throwIfAborted();
  const running = site.sandbox.start({ ...BARE, command, workspace, tmp, fileBytes: LIMITS.diskBytes }, () => {});
  site.signal.addEventListener('abort', running.kill);
  await running.exit.finally(() => site.signal.removeEventListener('abort', running.kill));
}
