import type { SandboxLimits } from '@skillhub/contract';
import { invokedSkills } from '../tools/place-of';
import type { ToolOutput, ToolScope } from '../tools/tool-scope';
import { describeResult } from './describe-result';
import { foldersNamed, listProvisions, variablesOf } from './list-provisions';
import { openProxy } from './network/proxy';
import { runCommand } from './run-command';
import type { Provision, Sandbox } from './sandbox';
import type { SkillView } from './view/skill-view';

export interface Shell {
  sandbox: Sandbox;
  /** The agent's own. */
  view: SkillView;
  /** By skill id. */
  secrets: ReadonlyMap<number, Provision['secrets']>;
  limits: SandboxLimits;
}

const OFFLINE = /resolve host|name resolution|EAI_AGAIN|\bENOTFOUND\b|Network is unreachable|Network access denied/i;

/** Runs a command with what the scope's agent may use, and nothing more. The caller holds the workspace. */
export async function runBash(
  command: string,
  scope: ToolScope,
  { sandbox, view, secrets, limits }: Shell,
): Promise<ToolOutput> {
  const { agent, catalogue, workspace, mask } = scope;
  await view.show(agent, catalogue, foldersNamed(command));
  const provisions = listProvisions(command, scope, secrets);
  const canConnect = agent.network.length > 0 && !sandbox.lacks.includes('network');
  const proxy = canConnect ? await openProxy(agent.network) : undefined;
  const job = {
    command,
    workspace: workspace.place.folder,
    tmp: workspace.place.tmp,
    mounts: view.mounts(invokedSkills(scope)),
    variables: variablesOf(provisions),
    provisions,
    proxy: proxy?.socket,
    limits,
  };
  const notes: string[] = [];
  const result = await runCommand(sandbox, job, scope.signal).finally(async () =>
    notes.push(...((await proxy?.close()) ?? [])),
  );
  if (!proxy && result.exitCode !== 0 && OFFLINE.test(result.output.subarray(-4096).toString()))
    notes.push(
      agent.network.length
        ? 'This sandbox cannot use the network; the console says why.'
        : 'This agent has no network. An admin can grant it hosts.',
    );
  return describeResult(result, { limits, notes, mask });
}
