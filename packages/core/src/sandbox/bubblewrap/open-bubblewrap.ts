import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HubError, type SandboxLimits, type SandboxStatus } from '@skillhub/contract';
import { sha256 } from '../../tree/fingerprint';
import { canRelay } from '../network/relay';
import { runCommand } from '../run-command';
import type { Sandbox } from '../sandbox';
import { Launcher } from './launcher';
import { RUNTIME, runtimeFiles } from './runtime-files';
import { startBubblewrap, type Cell } from './start-bubblewrap';
import { systemMounts, type HostFolders } from './system-mounts';

const BASE = [
  ...[
    '--proc',
    '/proc',
    '--dev',
    '/dev',
    '--symlink',
    '/tmp',
    '/var/tmp',
    '--symlink',
    '/usr/lib/os-release',
    '/etc/os-release',
  ],
  ...['passwd', 'group', 'hosts'].flatMap((name) => ['--symlink', `${RUNTIME}/${name}`, `/etc/${name}`]),
];

const PROBE_LIMITS: SandboxLimits = { seconds: 20, memoryBytes: 2 ** 30, diskBytes: 2 ** 20 };

/** A folder, or a link that leads nowhere in the sandbox, is not a program. */
const PROBE = `
node --version >/dev/null 2>&1 || echo /node
python3 -I -S -c '' >/dev/null 2>&1 || echo /python
IFS=:
for folder in $PATH; do
  cd "$folder" && for name in *; do [[ -f $name && -x $name ]] && echo "$name"; done
done
exit 0`;

/** Runs a real command to see that bubblewrap works and what it can run. Throws `SANDBOX_FAILED` with the reason. */
export async function openBubblewrap(folder: string, host: HostFolders): Promise<Sandbox> {
  if (process.platform !== 'linux') throw new HubError('SANDBOX_FAILED', 'bubblewrap runs only on Linux.');
  const system = systemMounts(host);
  const python = system.path
    .find(({ from, to }) => from === to && existsSync(`${from}/python3`))
    ?.to.concat('/python3');
  const runtime = writeRuntime(folder, runtimeFiles({ node: system.node, python }));
  const cell: Cell = {
    arguments: [...BASE, ...system.arguments, '--ro-bind', runtime, RUNTIME],
    path: system.path.map(({ to }) => to),
    launcher: new Launcher(),
  };
  const sandbox: Sandbox = {
    kind: 'bubblewrap',
    programs: [],
    lacks: [],
    start: (job, onOutput) => startBubblewrap(cell, job, onOutput),
    close: () => cell.launcher.close(),
  };

  const found = await probe(sandbox, join(folder, 'probe'));

  const lacks: SandboxStatus['lacks'] = (['node', 'python'] as const).filter((name) => found.has(`/${name}`));
  const broken = lacks.flatMap((name) => (name === 'python' ? ['python', 'python3'] : name));
  const programs = [...found].filter((name) => /^[^/]/.test(name) && !broken.includes(name)).sort();
  return {
    ...sandbox,
    programs,
    lacks: canRelay(programs) ? lacks : [...lacks, 'network'],
    python: lacks.includes('python') ? undefined : python,
    pathFolders: system.path.map(({ from }) => from),
  };
}

async function probe(sandbox: Sandbox, folder: string): Promise<Set<string>> {
  mkdirSync(folder, { recursive: true });
  const job = {
    command: PROBE,
    workspace: folder,
    tmp: folder,
    mounts: [],
    variables: {},
    provisions: [],
    proxy: undefined,
    limits: PROBE_LIMITS,
  };
  const { output, exitCode } = await runCommand(sandbox, job, new AbortController().signal).catch((error: Error) => {
    sandbox.close();
    if (error.message.endsWith('ENOENT')) throw new HubError('SANDBOX_FAILED', 'bubblewrap is not installed.');
    if (error.message.includes('Unknown option')) throw new HubError('SANDBOX_FAILED', 'bubblewrap is older than 0.8.');
    throw error;
  });
  if (exitCode !== 0)
    throw new HubError('SANDBOX_FAILED', `A trial command failed: ${output.toString().slice(0, 300)}`);
  return new Set(output.toString().split('\n'));
}

/** In a folder named for its contents, so that a later probe changes nothing under a running command. */
function writeRuntime(parent: string, files: Record<string, string | Buffer>): string {
  const folder = join(parent, sha256(Object.entries(files).join()).slice(0, 12));
  for (const [path, content] of existsSync(folder) ? [] : Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  }
  return folder;
}
