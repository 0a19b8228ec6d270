import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import { secretMasker } from '../sandbox/mask-secrets';
import { InstallFailure } from './install-failure';
import type { InstallControl } from './install-queue';
import type { Variables } from './manager-variables';

export interface ManagerRun extends InstallControl {
  cwd: string;
  variables: Variables;
}

/** Runs its arguments, and kills their whole process group once its input closes, as it does even if the server is killed. */
const TETHER = 'exec 3<&0 </dev/null 2>&1; (read -r _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" 3<&-';
const NOT_FOUND = 127;

const HOW_TO_GET = {
  npm: "It comes with Node.js; on Debian and Ubuntu it is the package `npm`. It must be on the server's PATH.",
  uv: "Get it with `pipx install uv`, or see https://docs.astral.sh/uv/getting-started/installation/. It must be on the server's PATH.",
};

/** The one doorway to the package managers: no prompts, and no variables but those given. */
export async function runManager(program: 'npm' | 'uv', args: string[], run: ManagerRun): Promise<void> {
  const { cwd, variables, signal, log } = run;
  signal.throwIfAborted();
  const child = spawn('/bin/sh', ['-c', TETHER, 'sh', program, ...args], {
    cwd,
    env: { ...variables, NO_COLOR: '1' },
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: true,
  });
  const end = () => child.stdin.destroy();
  signal.addEventListener('abort', end);
  const mask = secretMasker(Object.entries(variables).filter(([name]) => /token|password|secret|auth/i.test(name)));
  createInterface(child.stdout).on('line', (line) => log(mask(withoutCredentials(stripVTControlCharacters(line)))));
  await once(child, 'close').finally(() => signal.removeEventListener('abort', end));

  signal.throwIfAborted();
  if (child.exitCode === NOT_FOUND) throw new InstallFailure(`${program} is not installed. ${HOW_TO_GET[program]}`);
  if (child.exitCode !== 0)
    throw new InstallFailure(`${program} failed with exit code ${child.exitCode ?? child.signalCode}.`);
}

/** A user name can be a token, and a query a signature. */
export const withoutCredentials = (line: string): string =>
  line.replace(/:\/\/[^\s"'`]+/g, (url) => url.replace(/^:\/\/[^/]*@/, '://').replace(/\?.*/, ''));
