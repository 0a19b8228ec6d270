import type {
  DiagnosticCode,
  DiscoveredSkill,
  Discovery,
  InstallRequest,
  OnConflict,
  SkillChoice,
} from '@skillhub/contract';
import { computed, shallowReactive, shallowRef } from 'vue';
import { fold } from '../../shared/search';
import { withMembers } from '../../shared/sets';
import { isInstallable } from '../packages/kinds';
import { lackedBy } from './needs';
import { wideningFor } from './reach';

const SIZE_CODES: DiagnosticCode[] = ['TOO_MANY_FILES', 'FILE_TOO_LARGE', 'SKILL_TOO_LARGE'];

/** Valid, or only too large, which leaving out some of its parts can fix. */
export function canTick({ valid, diagnostics }: DiscoveredSkill): boolean {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  return valid || (errors.length > 0 && errors.every(({ code }) => SIZE_CODES.includes(code)));
}

/** Who holds the name that a ticked skill wants: another ticked skill, or else an installed one. */
export interface Conflict {
  twin?: DiscoveredSkill;
}

export type Plan = ReturnType<typeof createPlan>;

/** What the user chose to install from one discovery. */
export function createPlan({ skills, gaps }: Pick<Discovery, 'skills' | 'gaps'>) {
  const byPath = new Map(skills.map((skill) => [skill.path, skill]));
  const ticked = shallowRef(new Set<string>());
  const choices = shallowReactive(new Map<string, SkillChoice>());
  const chosen = computed(() => skills.filter(({ path }) => ticked.value.has(path)));
  const conflicts = computed(() => findConflicts(chosen.value));

  /** By path: the skills that the ticked ones need, ticked or not, with what needs each. */
  const neededBy = computed(() => lackedBy(chosen.value, byPath, () => false));
  const leftOut = computed(() =>
    [...neededBy.value.keys()].flatMap((path) => (ticked.value.has(path) ? [] : (byPath.get(path) ?? []))),
  );

  const wideningOf = (skill: DiscoveredSkill) =>
    wideningFor(skill, choices.get(skill.path) ?? {}, conflicts.value.has(skill.path), gaps);
  /** A new skill's dependencies alone reach nobody until it is given to an agent, and the rows say what they are. */
  const widening = computed(() =>
    chosen.value
      .map((skill) => ({ name: skill.name, isNew: !skill.existing, widening: wideningOf(skill) }))
      .filter(({ isNew, widening }) => widening.some(({ kind }) => !isNew || kind !== 'depends-on')),
  );

  /** Off until the admin ticks it. */
  const withPackages = shallowRef(false);
  const packageCount = computed(() => chosen.value.flatMap(({ packages }) => packages.filter(isInstallable)).length);

  const choose = (path: string, choice: SkillChoice) => choices.set(path, { ...choices.get(path), ...choice });

  /** Ticking brings all that they need. Unticking takes nothing else. */
  function tickMany(some: readonly DiscoveredSkill[], on: boolean) {
    const needed = on ? lackedBy(some, byPath, () => true).keys() : [];
    ticked.value = withMembers(ticked.value, [...some.map(({ path }) => path), ...needed], on);
  }

  /** A parent's instructions lead into its nested skills, so those come with it. */
  function tick(skill: DiscoveredSkill, on: boolean) {
    const nested = on ? skill.nested.flatMap((path) => byPath.get(path) ?? []).filter(({ valid }) => valid) : [];
    tickMany([skill, ...nested], on);
  }

  function resolve(path: string, onConflict: OnConflict) {
    const twin = conflicts.value.get(path)?.twin;
    if (twin && onConflict === 'replace') tickMany([twin], false);
    else choose(path, { onConflict });
  }

  function request(): Pick<InstallRequest, 'skills' | 'choices'> {
    const made = chosen.value.flatMap(({ path, existing }): [string, SkillChoice][] => {
      const { onConflict, alias, exclude } = choices.get(path) ?? {};
      const mayClash = conflicts.value.has(path) || existing?.relation === 'update';
      if (!mayClash || !onConflict) return exclude ? [[path, { exclude }]] : [];
      return [[path, { exclude, onConflict, alias: (onConflict === 'rename' && alias?.trim()) || undefined }]];
    });
    return { skills: chosen.value.map(({ path }) => path), choices: Object.fromEntries(made) };
  }

  tickMany(
    skills.filter(({ suggested, valid }) => suggested && valid),
    true,
  );

  return {
    ticked,
    choices,
    conflicts,
    neededBy,
    leftOut,
    widening,
    wideningOf,
    withPackages,
    packageCount,
    choose,
    tick,
    tickMany,
    resolve,
    request,
  };
}

function findConflicts(chosen: DiscoveredSkill[]): Map<string, Conflict> {
  const conflicts = new Map<string, Conflict>();
  const holders = new Map<string, DiscoveredSkill>();
  for (const skill of chosen) {
    const twin = holders.get(fold(skill.name));
    if (skill.existing) {
      if (skill.existing.relation === 'conflict') conflicts.set(skill.path, {});
    } else if (twin) conflicts.set(skill.path, { twin });
    else holders.set(fold(skill.name), skill);
  }
  return conflicts;
}
