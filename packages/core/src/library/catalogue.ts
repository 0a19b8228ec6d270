import { addToGroup } from '../add-to-group';
import { NO_SETUP, type Setup } from '../readiness/setup';
import { nameKey } from '../skill/skill-name';
import { sourceKey, type Skill } from './skill';

const placeKey = (origin: Skill['origin'], path: string) => `${sourceKey(origin)}\0${path}`;

/** The whole library at one generation, with the set-up that it is judged by. It is swapped whole, so a reader never sees half a change. */
export class Catalogue {
  private sorted: Skill[] | undefined;
  private places: Map<string, Skill[]> | undefined;

  private constructor(
    readonly generation: number,
    /** The trash included. */
    readonly byId: ReadonlyMap<number, Skill>,
    private readonly byKey: ReadonlyMap<string, Skill>,
    readonly setup: Setup,
  ) {}

  static of(generation: number, skills: Skill[], setup = NO_SETUP): Catalogue {
    return new Catalogue(0, new Map(), new Map(), setup).with(generation, skills);
  }

  with(generation: number, changed: readonly Skill[]): Catalogue {
    const byId = new Map(this.byId);
    const byKey = new Map(this.byKey);
    for (const { id } of changed) {
      const before = byId.get(id);
      if (before && !before.trashed) byKey.delete(nameKey(before.name));
    }
    for (const skill of changed) {
      byId.set(skill.id, skill);
      if (!skill.trashed) byKey.set(nameKey(skill.name), skill);
    }
    return new Catalogue(generation, byId, byKey, this.setup);
  }

  withSetup(change: Partial<Setup>): Catalogue {
    return new Catalogue(this.generation, this.byId, this.byKey, { ...this.setup, ...change });
  }

  /** Every skill not in the trash, newest first. */
  get skills(): readonly Skill[] {
    return (this.sorted ??= [...this.byKey.values()].sort((a, b) => b.installedAt - a.installedAt || b.id - a.id));
  }

  named(name: string): Skill | undefined {
    return this.byKey.get(nameKey(name));
  }

  /** The skills that were installed from the origin's folder, or from one that is a copy of it now, at whatever ref. */
  installedFrom(origin: Skill['origin']): Skill[] {
    return [origin.path, ...origin.copies].flatMap((path) =>
      this.from(origin, path).filter((skill) => skill.origin.path === path),
    );
  }

  /** The skills, not in the trash, that came from that folder of the origin's source. */
  from(origin: Skill['origin'], path: string): readonly Skill[] {
    if (!this.places) {
      this.places = new Map();
      for (const skill of this.byKey.values()) {
        if (skill.origin.url === null) continue;
        for (const place of [skill.origin.path, ...skill.origin.copies])
          addToGroup(this.places, placeKey(skill.origin, place), skill);
      }
    }
    return this.places.get(placeKey(origin, path)) ?? [];
  }
}
