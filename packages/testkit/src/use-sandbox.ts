import { spawnSync } from 'node:child_process';
import type { AgentPatch, SandboxKind } from '@skillhub/contract';
import { hasProgram } from './find-program';
import { useHub } from './use-hub';

/** The kinds of sandbox that this machine can test. */
export const SANDBOXES: SandboxKind[] = hasBubblewrap() ? ['bubblewrap', 'embedded'] : ['embedded'];

/** As `useHub`, on that kind of sandbox, with agents that have the workspace's tools. */
export function useSandbox(kind: SandboxKind, env: Record<string, string> = {}) {
  const kit = useHub({ SKILLHUB_SANDBOX: kind, ...env });
  async function shell(settings: AgentPatch = {}) {
    const agent = await kit.agent({ tools: ['bash', 'read_file', 'write_file', 'list_dir'], ...settings });
    const run = (command: string) => agent.tool('bash', { command });
    /** What a command printed, which must have succeeded. */
    async function output(command: string) {
      const { text, isError } = await run(command);
      if (isError) throw new Error(`${command} failed: ${text}`);
      return text.replace(/\n?\[Exit code: 0\]$/, '');
    }
    return { ...agent, run, output };
  }
  return Object.assign(kit, { shell });
}

function hasBubblewrap(): boolean {
  if (!hasProgram('bwrap')) return false;
  const trial = [
    '--unshare-all',
    '--unshare-user',
    '--disable-userns',
    '--ro-bind',
    '/',
    '/',
    '--proc',
    '/proc',
    'true',
  ];
  if (process.env.SKILLHUB_TEST_ALL || spawnSync('bwrap', trial).status === 0) return true;
  console.warn('SKIPPED the tests that need bubblewrap, which is too old or may not make namespaces here.');
  return false;
}
