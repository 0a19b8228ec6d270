import type { Capabilities, Hindrance, Need, SandboxStatus } from '@skillhub/contract';
import {
  buildSkillContext,
  graphOf,
  isAssigned,
  listNeeds,
  switchedOff,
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
  const { explain } = buildSkillContext(agent, catalogue);
  // The dependencies of a skill that the agent cannot use are not in its reach yet, and would come with the skill.
  const isHidden = (other: Skill) =>
    explain(skill).visible ? !explain(other).visible : switchedOff(other) !== undefined;
  const lacking = graphOf(catalogue)
    .dependenciesOf(skill)
    .flatMap(({ name, skill: other }) => (!other ? name : other !== skill && isHidden(other) ? other.name : []));
  const secrets = explain(skill).visible && !isAssigned(agent, skill.id) ? catalogue.setup.variables.get(skill.id) : [];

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
    ...about('no-secrets', [...(secrets ?? [])]),
    ...about('missing-skills', lacking),
    ...about('no-network', isOffline ? hosts : []),
  ];
}
