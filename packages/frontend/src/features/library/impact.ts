import type { SkillUsage } from '@skillhub/contract';
import { someOf } from './someOf';
import { t, wayText } from './messages';

export type Act = 'switchOff' | 'uninstall';

interface Affected {
  name: string;
  notes: string[];
}

type Impact = Record<'agents' | 'skills' | 'stacks' | 'apps', Affected[]>;

/** Turns what uses each skill round: each agent, skill, stack and app once, with the skills that it would lose. */
export function impactOf(usage: SkillUsage[]): Impact {
  const [agents, direct, indirect, stacks, apps] = [tally(), tally(), tally(), tally(), tally()];
  for (const { name, ...used } of usage) {
    for (const { agent, via, neededBy } of used.uses)
      agents.add(agent, via, neededBy ? t('forSkill', { name, skill: neededBy }) : name);
    for (const skill of used.dependents) direct.add(skill, 'direct', name);
    for (const skill of used.indirect) indirect.add(skill, 'indirect', name);
    for (const stack of used.stacks) stacks.add(stack, 'stacked', name);
    for (const { app, role } of used.apps) apps.add(app, role === 'profile' ? 'app' : 'listed', name);
  }
  return {
    agents: agents.list(),
    skills: [...direct.list(), ...indirect.list()],
    stacks: stacks.list(),
    apps: apps.list(),
  };
}

type Way = Parameters<typeof wayText>[0];

function tally() {
  const losers = new Map<string, Partial<Record<Way, string[]>>>();
  return {
    add(loser: string, way: Way, lost: string) {
      const ways = losers.get(loser) ?? {};
      (ways[way] ??= []).push(lost);
      losers.set(loser, ways);
    },
    list: (): Affected[] =>
      [...losers].map(([name, ways]) => ({
        name,
        notes: Object.entries(ways).map(([way, lost]) => wayText(way as Way, { names: someOf(lost) })),
      })),
  };
}
