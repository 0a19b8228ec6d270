import type { InjectionProblem } from '@skillhub/contract';
import type { AppDeclarations } from '../dependencies/app-declarations';
import { graphOf } from '../dependencies/dependency-graph';
import { showPath } from '../dependencies/dependency-notes';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { quoted } from '../prompt/blocks';
import { profileSkillName } from '../skill/read-profile';
import { MANIFEST_FILE } from '../skill/read-references';
import { isAmong, type AgentProfile } from './agent-profile';
import { switchedOff } from './obstacle-for';

/** Why the agent does not get what its app's profile names. */
export function profileProblem(
  agent: AgentProfile,
  catalogue: Catalogue,
  app: AppDeclarations | undefined,
): InjectionProblem[] {
  const problem = ({ name }: Skill, cause: string, state = cause): InjectionProblem => ({
    kind: 'profile',
    skill: name,
    subjects: [],
    cause,
    message: `The injection profile in the skill ${quoted(name)} is ${state}, so what it names is not injected.`,
  });
  const bound = catalogue.byId.get(agent.profileSkillId ?? -1);
  if (bound) return app?.profileFault ? [problem(bound, app.profileFault)] : [];
  const later = agent.app === null ? undefined : catalogue.named(profileSkillName(agent.app));
  if (!later || switchedOff(later)) return [];
  const isNamed = later.manifest.profile?.skills.some(({ injectTo }) => isAmong(agent, injectTo ?? []));
  return isNamed ? [problem(later, 'unbound', 'not bound to this agent yet')] : [];
}

export const unreadManifests = (skills: readonly Skill[]): InjectionProblem[] =>
  skills
    .filter(({ diagnostics }) =>
      diagnostics.some(({ code, file }) => code === 'JSON_INVALID' && file === MANIFEST_FILE),
    )
    .map(({ name }) => ({
      kind: 'no-file',
      skill: name,
      subjects: [MANIFEST_FILE],
      message: `The file ${quoted(MANIFEST_FILE)} of the skill ${quoted(name)} cannot be read, so the files and skills that it lists may be missing.`,
    }));

export function cyclesAmong(skills: readonly Skill[], catalogue: Catalogue): InjectionProblem[] {
  const knots = new Set(skills.flatMap((skill) => graphOf(catalogue).knotOf(skill) ?? []));
  return [...knots].map(({ path }) => ({
    kind: 'cycle',
    skill: path[0]?.name ?? '',
    subjects: path.map(({ name }) => name),
    message: `These skills depend on each other, and each is taken once: ${showPath(path)}.`,
  }));
}
