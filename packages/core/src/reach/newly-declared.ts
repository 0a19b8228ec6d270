import type { Widening } from '@skillhub/contract';
import { graphOf } from '../dependencies/dependency-graph';
import type { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { nameKey } from '../skill/skill-name';

/**
 * What `after` declares and `before` did not; either may be nothing. It compares what was parsed, so it is all one whether
 * a declaration was written, uncovered by removing another, or made readable by a repair.
 */
export function newlyDeclared(catalogue: Catalogue, before: Skill | undefined, after: Skill | undefined): Widening[] {
  const line = (kind: Widening['kind'], key: 'dependsOn' | 'injectTo'): Widening[] => {
    const names = without(after?.manifest[key] ?? [], before?.manifest[key] ?? []);
    return names.length ? [{ kind, subject: after?.name ?? '', names }] : [];
  };
  return [
    ...line('depends-on', 'dependsOn'),
    ...line('inject-to', 'injectTo'),
    ...profileGains(catalogue, before, after),
  ];
}

function profileGains(catalogue: Catalogue, before: Skill | undefined, after: Skill | undefined): Widening[] {
  if (!before?.manifest.profile && !after?.manifest.profile) return [];
  const [was, now] = [entriesOf(catalogue, before), entriesOf(catalogue, after)];
  return [...new Map([...was, ...now])].flatMap(([key, { name, own }]): Widening | [] => {
    // Without an entry, the skill's own `inject_to` counts again.
    const names = without(now.get(key)?.agents ?? own, was.get(key)?.agents ?? []);
    return names.length || !was.has(key) ? { kind: now.has(key) ? 'profile' : 'unlisted', subject: name, names } : [];
  });
}

/** By the skill that each entry means. Of two for one skill, the last counts. */
function entriesOf(catalogue: Catalogue, holder: Skill | undefined) {
  return new Map(
    holder?.manifest.profile?.skills.map(({ name, injectTo }) => {
      const skill = graphOf(catalogue).resolve(holder, name);
      const own = skill?.manifest.injectTo ?? [];
      return [skill?.id ?? nameKey(name), { name, own, agents: injectTo ?? own }] as const;
    }),
  );
}

function without(names: readonly string[], known: readonly string[]): string[] {
  const keys = new Set(known.map(nameKey));
  return names.filter((name) => !keys.has(nameKey(name)));
}
