import type { SkillUsage } from '@skillhub/contract';
import {
  addToGroup,
  graphOf,
  isAssigned,
  isByStack,
  planWhole,
  reachOf,
  type AgentProfile,
  type Catalogue,
  type Skill,
  type Stack,
} from '@skillhub/core';

type Use = SkillUsage['uses'][number];
type AppRole = SkillUsage['apps'][number];

/** What would lose each of the skills, if they all went together. */
export function usageOf(skills: Skill[], agents: AgentProfile[], stacks: Stack[], catalogue: Catalogue): SkillUsage[] {
  const graph = graphOf(catalogue);
  const going = new Set(skills);
  const indirect = indirectDependents(going, catalogue);
  const apps = appRoles(agents, catalogue);
  const users = agents.map((agent) => usesBy(agent, catalogue));
  const stacked = new Map<number, string[]>();
  for (const stack of stacks)
    for (const { id } of planWhole(stack, { catalogue }).plan) addToGroup(stacked, id, stack.name);
  return skills.map((skill) => {
    const uses = users.flatMap((useOf) => useOf(skill) ?? []);
    return {
      name: skill.name,
      agents: uses.map(({ agent }) => agent),
      uses,
      dependents: graph.dependentsOf(skill).flatMap((other) => (going.has(other) ? [] : other.name)),
      indirect: indirect.get(skill) ?? [],
      stacks: stacked.get(skill.id) ?? [],
      apps: apps.get(skill) ?? [],
    };
  });
}

/** One walk for all, nearest first. A walk for each would take time and room by the square. */
function indirectDependents(going: ReadonlySet<Skill>, catalogue: Catalogue): Map<Skill, string[]> {
  const graph = graphOf(catalogue);
  const indirect = new Map<Skill, string[]>();
  const nearest = new Map([...going].map((skill) => [skill, skill]));
  for (const [skill, root] of nearest)
    for (const dependent of graph.dependentsOf(skill)) {
      if (nearest.has(dependent)) continue;
      nearest.set(dependent, root);
      if (skill !== root) addToGroup(indirect, root, dependent.name);
    }
  return indirect;
}

/** Where an agent has a skill in several ways, the one that puts it into the prompt is told. */
function usesBy(agent: AgentProfile, catalogue: Catalogue): (skill: Skill) => Use | undefined {
  const { grants, injected, pinned } = reachOf(agent, catalogue);
  const inPrompt = new Map([...pinned, ...injected].map((injection) => [injection.skill, injection]));
  return (skill) => {
    if (skill.id === agent.profileSkillId) return { agent: agent.name, via: 'app' };
    if (!inPrompt.has(skill) && isAssigned(agent, skill.id))
      return { agent: agent.name, via: isByStack(agent, skill.id) ? 'stack' : 'assigned' };
    const grant = inPrompt.get(skill) ?? grants.get(skill.id);
    return grant && { agent: agent.name, via: grant.via, neededBy: grant.neededBy?.name };
  };
}

function appRoles(agents: AgentProfile[], catalogue: Catalogue): Map<Skill, AppRole[]> {
  const roles = new Map<Skill, AppRole[]>();
  const seen = new Set<string>();
  for (const { app, profileSkillId } of agents) {
    const bound = catalogue.byId.get(profileSkillId ?? -1);
    if (app === null || !bound || bound.trashed || seen.has(`${bound.id} ${app}`)) continue;
    seen.add(`${bound.id} ${app}`);
    addToGroup(roles, bound, { app, role: 'profile' });
    const listed = bound.manifest.profile?.skills.flatMap(({ name }) => graphOf(catalogue).resolve(bound, name) ?? []);
    for (const skill of new Set(listed)) if (skill !== bound) addToGroup(roles, skill, { app, role: 'listed' });
  }
  return roles;
}
