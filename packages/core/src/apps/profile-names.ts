import { HubError } from '@skillhub/contract';
import { graphOf } from '../dependencies/dependency-graph';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { nameKey } from '../skill/skill-name';
import { storable } from '../skill/text';

/** A skill, or the key of a name that no skill has. */
export type Target = Skill | string;

/** Goes between the names that the hub shows and those in a profile, where a name means its own source's skill first. */
export class ProfileNames {
  constructor(
    private readonly catalogue: Catalogue,
    private readonly holder: Skill,
  ) {}

  shown(name: string): Target {
    return this.catalogue.named(name.trim()) ?? nameKey(name.trim());
  }

  written(name: string): Target {
    const clean = storable(name).trim();
    return graphOf(this.catalogue).resolve(this.holder, clean) ?? nameKey(clean);
  }

  /** How the profile must name a skill. Its own name is tried before its alias, which another hub would not know. */
  toWrite(name: string): string {
    const target = this.shown(name);
    const names = typeof target === 'string' ? [name.trim()] : [target.manifest.name, target.name];
    const found = names.find((each) => this.written(each) === target);
    if (found) return found;
    throw new HubError('VALIDATION', `In this profile, "${name}" means another skill, from the profile's own source.`, {
      hint: 'Give the skill that you mean an alias.',
    });
  }
}
