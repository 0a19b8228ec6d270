import type { Capabilities, Hindrance, Need, SandboxStatus } from '@skillhub/contract';
import {
  buildSkillContext,
  listNeeds,
  toolsMeant,
  type AgentProfile,
  type Catalogue,
  type Skill,
} from '@skillhub/core';

export interface Circumstances {
  catalogue: Catalogue;
  capabilities: Capabilities;
  lacks: SandboxStatus['lacks'];
  hasModel: boolean;
}

const RUNTIMES = [
  { id: 'node', name: 'Node', script: /\.[cm]?[jt]s$/i },
  { id: 'python', name: 'Python', script: /\.py$/i },
] as const;

/** What may stop a skill from working for an agent that can see it. What hides it is an obstacle, and is not repeated. */
export function listHindrances(agent: AgentProfile, skill: Skill, circumstances: Circumstances): Hindrance[] {
  const { catalogue, capabilities, lacks, hasModel } = circumstances;
  const { scripts, hosts } = capabilities;
  const needs = listNeeds(skill, catalogue.setup);
  const unmet = (kind: Need['kind']) =>
    needs.flatMap((need) => (need.kind === kind && !need.met && !need.hides ? need.subjects : []));
  const runsCommands = scripts.length > 0 || needs.some(({ kind }) => kind !== 'os' && kind !== 'config');
  const demandsBash = skill.manifest.conditions.requiresTools.flatMap(toolsMeant).includes('bash');
  const runtimes = RUNTIMES.filter(({ id, script }) => lacks.includes(id) && scripts.some((path) => script.test(path)));
  const isOffline = agent.network.length === 0 || lacks.includes('network');
  const isHidden = (name: string) => {
    const other = catalogue.named(name);
    return other !== skill && !(other && buildSkillContext(agent, catalogue).explain(other).visible);
  };

  const when = (code: Hindrance['code'], applies: boolean) => (applies ? [{ code, subjects: [] }] : []);
  const about = (code: Hindrance['code'], subjects: string[]) => (subjects.length > 0 ? [{ code, subjects }] : []);
  return [
    ...when('no-model', !hasModel),
    ...when('no-bash', runsCommands && !demandsBash && !agent.tools.includes('bash')),
    ...about(
      'no-runtime',
      runtimes.map(({ name }) => name),
    ),
    ...about(lacks.includes('packages') ? 'no-packages' : 'missing-packages', unmet('package')),
    ...about('manual-steps', unmet('manual')),
    ...about('unset-variables', unmet('variable')),
    ...about('missing-skills', skill.manifest.dependsOn.filter(isHidden)),
    ...about('no-network', isOffline ? hosts : []),
  ];
}
