import type { Widening } from '@skillhub/contract';
import type { AgentProfile } from '../access/agent-profile';
import { addToGroup } from '../add-to-group';
import { graphOf } from '../dependencies/dependency-graph';
import { Catalogue } from '../library/catalogue';
import type { Skill } from '../library/skill';
import { nameKey } from '../skill/skill-name';
import { nameOf } from '../tree/paths';

/** A name in a skill's `depends_on` or profile. */
interface Want {
  kind: 'fills-dependency' | 'fills-profile';
  from: Skill;
  name: string;
}

const indexes = new WeakMap<Catalogue['byId'], Map<string, Want[]>>();

function wantsIn({ byId }: Catalogue): Map<string, Want[]> {
  let index = indexes.get(byId);
  if (index) return index;
  indexes.set(byId, (index = new Map<string, Want[]>()));
  for (const from of byId.values()) {
    if (from.trashed) continue;
    for (const name of from.manifest.dependsOn)
      addToGroup(index, nameKey(name), { kind: 'fills-dependency', from, name });
    for (const { name } of from.manifest.profile?.skills ?? [])
      addToGroup(index, nameKey(name), { kind: 'fills-profile', from, name });
  }
  return index;
}

/** A profile counts only where an app is bound to it. */
function describeWants(wants: Want[], agents: readonly AgentProfile[]): Widening[] {
  const lines = new Map<string, Widening>();
  for (const { kind, from, name } of wants) {
    if (kind === 'fills-profile' && !agents.some(({ profileSkillId }) => profileSkillId === from.id)) continue;
    const key = `${kind} ${nameKey(name)}`;
    const line = lines.get(key) ?? { kind, subject: name, names: [] };
    lines.set(key, line);
    line.names.push(from.name);
  }
  return [...lines.values()];
}

type Named = Pick<Skill, 'name' | 'manifest' | 'origin'>;

/** Those that the skill answers to, by its name here, its own or its folder's. */
export function wantsFor(catalogue: Catalogue, { name, manifest, origin }: Named): Want[] {
  const index = wantsIn(catalogue);
  if (index.size === 0) return [];
  return [...new Set([name, manifest.name, nameOf(origin.path)].map(nameKey))].flatMap((key) => index.get(key) ?? []);
}

/** The names in other skills that would come to mean `after`, whether they mean nothing now or some other skill. */
export function namesFilled(
  catalogue: Catalogue,
  agents: readonly AgentProfile[],
  after: Skill,
  isLive: boolean,
): Widening[] {
  const isFilled = ({ from, name }: Want) => {
    const meant = graphOf(catalogue).resolve(from, name);
    if (from.id === after.id || (isLive && meant?.id === after.id)) return false;
    // What the name means now has beaten every other skill, so a catalogue of the two decides as the whole would.
    const rivals = meant && meant.id !== after.id ? [meant, after] : [after];
    return graphOf(Catalogue.of(0, rivals)).resolve(from, name) === after;
  };
  return describeWants(wantsFor(catalogue, after).filter(isFilled), agents);
}

/** What a skill would fill by taking each name that is wanted and means nothing now. */
export function listGaps(catalogue: Catalogue, agents: readonly AgentProfile[]): Widening[] {
  const wants = [...wantsIn(catalogue).values()].flat();
  return describeWants(
    wants.filter(({ from, name }) => !graphOf(catalogue).resolve(from, name)),
    agents,
  );
}
