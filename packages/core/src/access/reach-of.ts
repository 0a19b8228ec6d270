import type { InjectedVia, InjectionProblem } from '@skillhub/contract';
import { appDeclarations, type AppDeclarations } from '../dependencies/app-declarations';
import { missing, walkFor, type AgentWalk } from '../dependencies/walk-for';
import { perAgent } from '../library/per-agent';
import type { Skill } from '../library/skill';
import { isAmong, pickedIds } from './agent-profile';
import { obstacleFor } from './obstacle-for';
import { cyclesAmong, profileProblem, unreadManifests } from './reach-problems';

export interface Grant {
  via: InjectedVia;
  neededBy?: Skill;
}

export interface Injection extends Grant {
  skill: Skill;
  /** With none, its instructions. */
  files: readonly string[];
}

/** What an agent gets beyond the skills that it was given, and what goes into its prompt. */
export interface Reach {
  /** By skill id: what its app and its skills' dependencies bring, usable or not. */
  grants: Map<number, Grant>;
  /** In order, dependencies first. */
  injected: Injection[];
  pinned: Injection[];
  problems: InjectionProblem[];
  app: AppDeclarations | undefined;
}

export const reachOf = perAgent((agent, catalogue): Reach => {
  const live = (ids: Iterable<number>) =>
    [...ids].flatMap((id) => catalogue.byId.get(id) ?? []).filter((skill) => !skill.trashed);
  const picked = agent.skills === '*' ? [] : live(agent.skills);
  const app = agent.app === null ? undefined : appDeclarations(catalogue, agent.profileSkillId);
  const own = app?.declarations.filter(({ injectTo }) => isAmong(agent, injectTo)) ?? [];

  const roots = new Map<Skill, InjectedVia>(own.flatMap(({ skill, via }) => (skill ? [[skill, via]] : [])));
  if (app)
    for (const skill of picked) if (skill.manifest.references.length && !roots.has(skill)) roots.set(skill, 'picked');
  const pins = live(agent.alwaysLoad).sort((a, b) => (a.name < b.name ? -1 : 1));
  const injecting = walkFor(agent, catalogue, [...roots.keys()]);
  const pinning = walkFor(agent, catalogue, pins);
  const reading = walkFor(
    agent,
    catalogue,
    live(pickedIds(agent)).filter(({ manifest }) => manifest.dependsOn.length),
    true,
  );

  const grantIn = ({ neededBy }: AgentWalk, skill: Skill, via: InjectedVia | undefined): Grant =>
    via ? { via } : { via: 'dependency', neededBy: neededBy.get(skill) };
  const files = new Map(app?.declarations.map(({ skill, files }) => [skill, files]));
  const injected = injecting.usable.map((skill) => ({
    skill,
    ...grantIn(injecting, skill, roots.get(skill)),
    files: files.get(skill) ?? skill.manifest.references,
  }));
  // A pin is about a skill's instructions, so it adds them where only its files are injected.
  const covered = new Set(
    injected.filter(({ skill, files }) => !files.length || !agent.alwaysLoad.has(skill.id)).map(({ skill }) => skill),
  );
  const pinned = pinning.usable
    .filter((skill) => !covered.has(skill))
    .map((skill) => ({
      skill,
      ...grantIn(pinning, skill, agent.alwaysLoad.has(skill.id) ? 'pinned' : undefined),
      files: [],
    }));

  const grants = new Map<number, Grant>();
  for (const skill of reading.neededBy.keys()) grants.set(skill.id, grantIn(reading, skill, undefined));
  for (const skill of injecting.order) grants.set(skill.id, grantIn(injecting, skill, roots.get(skill)));

  const isUsable = (skill: Skill) => !obstacleFor(agent, skill, catalogue.setup, false);
  const problems = [
    ...profileProblem(agent, catalogue, app),
    ...own.flatMap(({ name, skill }) => (skill ? [] : missing(name))),
    ...injecting.gaps,
    ...(app ? unreadManifests([...injecting.usable, ...picked.filter(isUsable)]) : []),
    // A pinned skill that is off is simply gone, as any other of the agent's is.
    ...pinning.gaps.filter(({ subjects }) => subjects.length),
    ...cyclesAmong([...injecting.usable, ...pinning.usable], catalogue),
  ];
  return {
    grants,
    injected,
    pinned,
    app,
    problems: [...new Map(problems.map((one) => [`${one.kind} ${one.skill}`, one])).values()],
  };
});
