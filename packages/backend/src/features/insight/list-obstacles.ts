import { TOOLS, type AccessCode, type Conditions, type Obstacle, type SkillAccess } from '@skillhub/contract';
import {
  buildSkillContext,
  Catalogue,
  isToolName,
  toolsMeant,
  type AgentProfile,
  type Setup,
  type Skill,
} from '@skillhub/core';

const without =
  (cleared: Partial<Conditions>) =>
  ({ manifest }: Skill): Partial<Skill> => ({
    manifest: { ...manifest, conditions: { ...manifest.conditions, ...cleared } },
  });

/** What would be different about a skill that did not meet with this refusal. */
const LIFTS: Partial<Record<AccessCode, (skill: Skill) => Partial<Skill>>> = {
  off: () => ({ status: 1 }),
  held: () => ({ held: 0 }),
  invalid: () => ({ diagnostics: [] }),
  'missing-tools': without({ requiresTools: [] }),
  'has-tools': without({ fallbackForTools: [] }),
  'wrong-os': without({ os: null }),
  'missing-programs': without({ programs: [], anyPrograms: [] }),
  'missing-variables': without({ variables: [] }),
  'missing-config': without({ config: [] }),
  'user-only': ({ manifest }) => ({ manifest: { ...manifest, modelInvocable: true } }),
};

/**
 * All that hides the skill from the agent. The access function names only the first, so each is lifted in turn on a
 * copy, and the function is asked again.
 */
export function listObstacles(agent: AgentProfile, skill: Skill, first: SkillAccess, setup: Setup): Obstacle[] {
  const assigned = { ...agent, skills: new Set([skill.id]), app: null };
  const obstacles = new Map<AccessCode, Obstacle>();
  for (let access = first; !access.visible && !obstacles.has(access.code);) {
    const { name, ...verdict } = access;
    obstacles.set(access.code, { ...verdict, ...sortTools(agent, access) });
    skill = { ...skill, ...LIFTS[access.code]?.(skill) };
    access = buildSkillContext(assigned, Catalogue.of(0, [skill], setup)).explain(skill);
  }
  return [...obstacles.values()];
}

function sortTools(agent: AgentProfile, { code, subjects }: SkillAccess): Pick<Obstacle, 'grant' | 'unknown'> {
  const tools = code === 'missing-tools' ? [...new Set(subjects.flatMap(toolsMeant))] : [];
  return {
    grant: tools.filter((tool) => isToolName(tool) && TOOLS[tool].granted && !agent.tools.includes(tool)),
    unknown: tools.filter((tool) => !isToolName(tool)),
  };
}
