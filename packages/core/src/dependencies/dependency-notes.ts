import type { Diagnostic } from '@skillhub/contract';
import { switchedOff } from '../access/obstacle-for';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { nameKey } from '../skill/skill-name';
import { graphOf, type DependencyGraph } from './dependency-graph';
import { cycleThrough } from './find-cycles';

/** A path for every member of a larger knot would take time and room by the square. */
const PATH_FOR_EACH = 50;

/** Whether what is said of a skill can change while the skill does not. */
export const namesOthers = ({ manifest }: Pick<Skill, 'manifest'>): boolean =>
  manifest.dependsOn.length > 0 || manifest.injectTo.length > 0 || manifest.profile !== null;

/** What is wrong with the skills and agents that a skill names. None of it stops the skill itself. */
export function dependencyNotes(skill: Skill, catalogue: Catalogue): Diagnostic[] {
  if (!namesOthers(skill)) return [];
  const graph = graphOf(catalogue);
  const dependencies = graph.dependenciesOf(skill);
  const entries = skill.manifest.profile?.skills ?? [];
  const agents = new Set([...skill.manifest.injectTo, ...entries.flatMap(({ injectTo }) => injectTo ?? [])]);
  const notes: Diagnostic[] = [];
  const note = (code: Diagnostic['code'], lead: string, names: string[], fix: string) => {
    if (names.length) notes.push({ code, severity: 'warning', message: `${lead}: ${names.join(', ')}.`, fix });
  };
  note(
    'DEPENDENCY_MISSING',
    'It depends on skills that are not installed',
    dependencies.flatMap(({ name, skill }) => (skill ? [] : name)),
    'Install them, or take them out of `depends_on`.',
  );
  note(
    'DEPENDENCY_UNAVAILABLE',
    'It depends on skills that no agent can use now',
    graph
      .needs(skill)
      .flatMap((needed) => (needed !== skill && switchedOff(needed) ? `${needed.name} (${switchedOff(needed)})` : [])),
    'Until that is mended, agents are told that those are missing.',
  );
  note(
    'DEPENDENCY_CYCLE',
    'It is in a cycle of dependencies',
    describeCycle(skill, graph),
    'The skills still work. Take one step of the cycle out of `depends_on`.',
  );
  note(
    'PROFILE_SKILL_MISSING',
    'Its injection profile lists skills that are not installed',
    entries.flatMap(({ name }) => (graph.resolve(skill, name) ? [] : name)),
    'Install them, or take them out of the profile.',
  );
  note(
    'UNKNOWN_AGENT',
    '`inject_to` names agents that do not exist, or have no app',
    [...agents].filter((name) => !catalogue.setup.appAgents.has(nameKey(name))),
    'Make the agent and give it an app, or mend the name.',
  );
  return notes;
}

export const showPath = (path: readonly Skill[]): string => path.map(({ name }) => name).join(' → ');

function describeCycle(skill: Skill, graph: DependencyGraph): string[] {
  const knot = graph.knotOf(skill);
  if (!knot) return [];
  const [first] = knot.path;
  if (skill === first) return [showPath(knot.path)];
  if (knot.members.size <= PATH_FOR_EACH) return [showPath(cycleThrough(skill, knot.members, graph.needs))];
  return [`${knot.members.size} skills depend on each other, and "${first?.name}" has the path`];
}
