import { addToGroup } from '../add-to-group';
import type { Catalogue } from '../library/catalogue';
import { sourceKey, type Skill } from '../library/skill';
import { nameKey } from '../skill/skill-name';
import { nameOf } from '../tree/paths';
import { cycleThrough, findKnots } from './find-cycles';

export interface Dependency {
  /** As it was declared. */
  name: string;
  /** Nothing if it is not installed. */
  skill: Skill | undefined;
}

/** Skills that all depend on each other, and the whole path of one cycle among them. */
export interface Knot {
  members: ReadonlySet<Skill>;
  path: Skill[];
}

const graphs = new WeakMap<Catalogue['byId'], DependencyGraph>();

export function graphOf(catalogue: Catalogue): DependencyGraph {
  let graph = graphs.get(catalogue.byId);
  if (!graph) graphs.set(catalogue.byId, (graph = new DependencyGraph(catalogue)));
  return graph;
}

/** What depends on what in the library, whether or not it is switched on. Each part is worked out when first asked for. */
export class DependencyGraph {
  private readonly resolved = new Map<Skill, Dependency[]>();
  private siblings: Map<string, Skill> | undefined;
  private needing: Map<Skill, Skill[]> | undefined;
  private tangles: Map<Skill, Knot> | undefined;

  constructor(private readonly catalogue: Catalogue) {}

  /**
   * The skill that `from` means by a name. One from its own source comes first, since that may go by an alias here while
   * a stranger holds the name. Last comes a folder of that name in its source.
   */
  resolve(from: Skill, name: string): Skill | undefined {
    const named = this.catalogue.named(name);
    if (from.origin.url === null || (named?.origin.url === from.origin.url && named.manifest.name === name))
      return named;
    this.siblings ??= indexSiblings(this.catalogue);
    const key = `${sourceKey(from.origin)}\0${nameKey(name)}`;
    return this.siblings.get(`name ${key}`) ?? named ?? this.siblings.get(`folder ${key}`);
  }

  dependenciesOf(skill: Skill): readonly Dependency[] {
    if (skill.manifest.dependsOn.length === 0) return [];
    let list = this.resolved.get(skill);
    if (!list)
      this.resolved.set(
        skill,
        (list = skill.manifest.dependsOn.map((name) => ({ name, skill: this.resolve(skill, name) }))),
      );
    return list;
  }

  /** Those of its dependencies that are installed. */
  readonly needs = (skill: Skill): Skill[] =>
    this.dependenciesOf(skill).flatMap((dependency) => dependency.skill ?? []);

  /** The skills that name it themselves. */
  dependentsOf(skill: Skill): readonly Skill[] {
    if (!this.needing) {
      this.needing = new Map();
      for (const from of this.declaring())
        for (const needed of new Set(this.needs(from))) addToGroup(this.needing, needed, from);
    }
    return this.needing.get(skill) ?? [];
  }

  knotOf(skill: Skill): Knot | undefined {
    if (skill.manifest.dependsOn.length === 0) return undefined;
    if (!this.tangles) {
      this.tangles = new Map();
      for (const group of findKnots(this.declaring(), this.needs)) {
        const members = new Set(group);
        const first = group.reduce((a, b) => (a.name < b.name ? a : b));
        const knot = { members, path: cycleThrough(first, members, this.needs) };
        for (const member of group) this.tangles.set(member, knot);
      }
    }
    return this.tangles.get(skill);
  }

  /** The skills, not in the trash, that have dependencies. */
  declaring(): Skill[] {
    return [...this.catalogue.byId.values()].filter((skill) => !skill.trashed && skill.manifest.dependsOn.length > 0);
  }
}

const siblingKeys = new WeakMap<Skill, string[]>();

/** Where a source has two of one name, the one that was installed first. */
function indexSiblings({ byId }: Catalogue): Map<string, Skill> {
  const siblings = new Map<string, Skill>();
  for (const skill of byId.values()) {
    if (skill.trashed || skill.origin.url === null) continue;
    let keys = siblingKeys.get(skill);
    if (!keys) {
      const source = sourceKey(skill.origin);
      keys = [
        `name ${source}\0${nameKey(skill.manifest.name)}`,
        `folder ${source}\0${nameKey(nameOf(skill.origin.path))}`,
      ];
      siblingKeys.set(skill, keys);
    }
    for (const key of keys) if ((siblings.get(key)?.id ?? Infinity) > skill.id) siblings.set(key, skill);
  }
  return siblings;
}
