import type { InjectionProfile } from '@skillhub/contract';
import { switchedOff } from '../access/obstacle-for';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { nameKey } from '../skill/skill-name';
import { graphOf } from './dependency-graph';

/** One skill's place in an app: the profile's entry, laid over what the skill says itself. */
export interface Declaration {
  name: string;
  /** Nothing if the profile lists a skill that is not installed. */
  skill: Skill | undefined;
  /** Who gave `injectTo`. */
  via: 'profile' | 'inject-to';
  injectTo: readonly string[];
  priority: number | null;
  /** With none, its instructions are injected. */
  files: readonly string[];
}

export interface AppDeclarations {
  /** In the order of injection. */
  declarations: Declaration[];
  /** The tag around all that is injected, if the profile renames it, and those around single skills. */
  wrapper: string | undefined;
  tags: Map<Skill, string>;
  /** Why the bound profile does not count. */
  profileFault: 'missing' | 'off' | 'invalid' | 'held' | 'unreadable' | undefined;
}

const NO_PROFILE: InjectionProfile = { readable: true, skills: [], order: [], tags: [] };

/** Every skill that an app, bound to that skill or to none, may inject into one of its agents. */
export function appDeclarations(catalogue: Catalogue, profileSkillId: number | null): AppDeclarations {
  const bound = profileSkillId === null ? undefined : catalogue.byId.get(profileSkillId);
  const profileFault = bound && (bound.trashed ? 'missing' : profileFaultOf(bound));
  const profile = (!profileFault && bound?.manifest.profile) || NO_PROFILE;
  const resolve = (name: string) => bound && graphOf(catalogue).resolve(bound, name);

  const declared = new Map<Skill | string, Declaration>();
  for (const { name, injectTo, priority, files } of profile.skills) {
    const skill = resolve(name);
    const own = skill?.manifest;
    declared.set(skill ?? name, {
      name: skill?.name ?? name,
      skill,
      via: injectTo ? 'profile' : 'inject-to',
      injectTo: injectTo ?? own?.injectTo ?? [],
      priority: priority ?? own?.priority ?? null,
      files: files ?? own?.references ?? [],
    });
  }
  // An operator may switch a profile off, and that must not let in a skill that it kept out.
  const resting = profileFault === 'off' ? (bound?.manifest.profile?.skills ?? []) : [];
  const allowed = new Map(resting.map(({ name, injectTo }) => [resolve(name), injectTo?.map(nameKey)]));
  for (const skill of catalogue.byId.values()) {
    const { priority, references } = skill.manifest;
    if (!skill.manifest.injectTo.length || skill.trashed || declared.has(skill)) continue;
    const injectTo = skill.manifest.injectTo.filter((agent) => allowed.get(skill)?.includes(nameKey(agent)) ?? true);
    declared.set(skill, { name: skill.name, skill, via: 'inject-to', injectTo, priority, files: references });
  }

  const places = new Map(profile.order.map((name, index) => [resolve(name) ?? name, index] as const).reverse());
  const placeOf = ({ skill, name }: Declaration) => places.get(skill ?? name) ?? profile.order.length;
  const rankOf = ({ priority }: Declaration) => priority ?? Number.MAX_SAFE_INTEGER;
  return {
    declarations: [...declared.values()].sort(
      (a, b) => rankOf(a) - rankOf(b) || placeOf(a) - placeOf(b) || (a.name < b.name ? -1 : 1),
    ),
    wrapper: profile.tags.find(({ key }) => key === 'skill')?.tag,
    tags: new Map(
      profile.tags.flatMap(({ key, tag }) => {
        const skill = key === 'skill' ? undefined : resolve(key);
        return skill ? [[skill, tag] as const] : [];
      }),
    ),
    profileFault,
  };
}

/** A skill with no profile file has an empty profile, which is no fault. */
export const profileFaultOf = (holder: Skill) =>
  switchedOff(holder) ?? (holder.manifest.profile?.readable === false ? 'unreadable' : undefined);
