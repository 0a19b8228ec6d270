import { refusalFor, type AgentProfile } from '../../access/decide-access';
import { addToGroup } from '../../add-to-group';
import type { Catalogue } from '../../library/catalogue';
import { sourceKey, type Skill } from '../../library/skill';
import { foldersAbove, isSafePath, relativeTo, ROOT } from '../../tree/paths';
import { packageFolder, pluginPlace, skillFolder } from '../layout';
import type { Link } from './skill-copy';

/** One thing in a view. It is made again when its `key` changes. */
export type Part = { key: string } & (
  { kind: 'skill'; skill: Skill; links: Link[] } | { kind: 'packages'; from: string } | { kind: 'link'; target: string }
);

type SkillPart = Extract<Part, { kind: 'skill' }>;

/** What an agent's sandbox holds, by path as a command sees it. Skills that only a person may start are in it too. */
export function planView(agent: AgentProfile, catalogue: Catalogue): Map<string, Part> {
  const { byId, setup } = catalogue;
  const parts = new Map<string, Part>();
  const placed: [Placing, SkillPart][] = [];
  const byPlace = new Map<string, SkillPart[]>();
  const inPlugins = new Set<string>();
  for (const skill of byId.values()) {
    if (refusalFor(agent, skill, catalogue, true)) continue;
    const placing = placingOf(skill);
    const part: SkillPart = { kind: 'skill', key: skill.fingerprint, skill, links: [] };
    parts.set(placing.folder, part);
    placed.push([placing, part]);
    addToGroup(byPlace, placing.place, part);
    if (placing.plugin) inPlugins.add(placing.plugin.path);
  }

  for (const [{ folder, outer, plugin }, part] of placed) {
    const parent = outer.find(({ place }) => byPlace.has(place));
    if (parent) for (const holder of byPlace.get(parent.place) ?? []) addLink(holder, parent.path, folder);
    // Making a link below another would follow that one on the host. The outer skill's own links lead on from there.
    if (plugin && !plugin.folders.some((above) => inPlugins.has(above)))
      parts.set(plugin.path, { kind: 'link', key: folder, target: folder });

    const environment = setup.environments.get(part.skill.id);
    if (!environment) continue;
    const packages = packageFolder(part.skill);
    parts.set(packages, { kind: 'packages', key: environment.folder, from: environment.folder });
    if (environment.modules.length) addLink(part, 'node_modules', `${packages}/node/node_modules`);
  }
  return parts;
}

function addLink(part: SkillPart, path: string, target: string): void {
  part.links.push({ path, target });
  part.key += `\0${path}\0${target}`;
}

/** Where a skill lies, in the sandbox and in its source. */
interface Placing {
  folder: string;
  place: string;
  /** The places above it in its source, nearest first, each with the way from there. */
  outer: { place: string; path: string }[];
  plugin: { path: string; folders: string[] } | undefined;
}

/** A plan is made after every change to the library, and most skills are the same as in the last. */
const placings = new WeakMap<Skill, Placing>();

function placingOf(skill: Skill): Placing {
  let placing = placings.get(skill);
  if (placing) return placing;
  const { origin } = skill;
  const source = origin.url === null ? String(skill.id) : sourceKey(origin);
  const plugin = pluginPlace(skill);
  const path = plugin && `${plugin.folder}/${plugin.path}`;
  placing = {
    folder: skillFolder(skill),
    place: `${source}\0${origin.path}`,
    outer: foldersAbove(isSafePath(origin.path) ? origin.path : ROOT).map((above) => ({
      place: `${source}\0${above}`,
      path: relativeTo(above, origin.path),
    })),
    plugin: path ? { path, folders: foldersAbove(path) } : undefined,
  };
  placings.set(skill, placing);
  return placing;
}
