import type { OfferedDependency } from '@skillhub/contract';
import { graphOf } from '../dependencies/dependency-graph';
import type { Catalogue } from '../library/catalogue';
import { sourceKey, type Skill } from '../library/skill';
import { nameKey } from '../skill/skill-name';
import { nameOf } from '../tree/paths';

/** A valid skill of a source, as it would be in the library. */
export interface Offer {
  skill: Skill;
  /** Not an example or a mirror. */
  proper: boolean;
}

/**
 * Gives what each name in a skill's `depends_on` would mean after an install from its source, in the order of
 * `DependencyGraph.resolve`. An example or a mirror is taken only where nothing else answers. Of equals, the first offer.
 */
export function resolveOffers(catalogue: Catalogue, offers: readonly Offer[]): (from: Skill) => OfferedDependency[] {
  const index = new Map<string, string>();
  for (const { skill, proper } of offers.toReversed()) {
    const { path, url } = skill.origin;
    index.set(`${proper} name ${nameKey(skill.manifest.name)}`, path);
    // An upload is not remembered as a source, so its folders' names mean nothing afterwards.
    if (url !== null) index.set(`${proper} folder ${nameKey(nameOf(path))}`, path);
  }
  const paths = new Map(
    offers.flatMap(({ skill: { origin } }) => [origin.path, ...origin.copies].map((at) => [at, origin.path])),
  );

  return (from) =>
    from.manifest.dependsOn.map((name) => {
      const offered = (proper: boolean, by: 'name' | 'folder') => index.get(`${proper} ${by} ${nameKey(name)}`);
      const found = graphOf(catalogue).resolve(from, name);
      if (!found) {
        const path =
          offered(true, 'name') ?? offered(true, 'folder') ?? offered(false, 'name') ?? offered(false, 'folder');
        return { name, path: path ?? null, installed: null };
      }
      if (from.origin.url === null) return { name, path: null, installed: found.name };
      const isSibling = sourceKey(found.origin) === sourceKey(from.origin);
      const better = isSibling && nameKey(found.manifest.name) === nameKey(name) ? undefined : offered(true, 'name');
      if (better) return { name, path: better, installed: null };
      return { name, path: (isSibling && paths.get(found.origin.path)) || null, installed: found.name };
    });
}
