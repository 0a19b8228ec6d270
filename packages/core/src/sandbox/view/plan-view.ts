import { refusalFor, type AgentProfile } from '../../access/decide-access';
import type { Catalogue } from '../../library/catalogue';
import type { Skill } from '../../library/skill';
import { parentOf, relativeTo, ROOT } from '../../tree/paths';
import { packageFolder, pluginPlace, skillFolder } from '../layout';

/** One thing in a view. It is made again when its `key` changes. */
export type Part = { key: string } & (
  | { kind: 'skill'; skill: Skill; links: Map<string, string> }
  | { kind: 'packages'; from: string }
  | { kind: 'link'; target: string }
);

/** What an agent's sandbox holds, by path as a command sees it. Skills that only a person may start are in it too. */
export function planView(agent: AgentProfile, catalogue: Catalogue): Map<string, Part> {
  const usable = catalogue.skills.filter((skill) => !refusalFor(agent, skill, catalogue.setup, true));
  const links = new Map(usable.map((skill) => [skill, new Map<string, string>()]));
  const pluginLinks = new Map<string, string>();
  for (const skill of usable) {
    const { origin } = skill;
    for (let folder = origin.path; folder !== ROOT;) {
      folder = parentOf(folder);
      const parents = catalogue.from(origin, folder).flatMap((parent) => links.get(parent) ?? []);
      for (const own of parents) own.set(relativeTo(folder, origin.path), skillFolder(skill));
      if (parents.length) break;
    }
    const plugin = pluginPlace(skill);
    if (plugin) pluginLinks.set(`${plugin.folder}/${plugin.path}`, skillFolder(skill));
  }

  const parts = new Map<string, Part>();
  for (const [skill, own] of links) {
    const environment = catalogue.setup.environments.get(skill.id);
    if (environment)
      parts.set(packageFolder(skill), { kind: 'packages', key: environment.folder, from: environment.folder });
    if (environment?.modules.length) own.set('node_modules', `${packageFolder(skill)}/node/node_modules`);
    parts.set(skillFolder(skill), { kind: 'skill', key: `${skill.fingerprint} ${[...own].join()}`, skill, links: own });
  }
  for (const [path, target] of pluginLinks)
    if (!liesBelowOne(path, pluginLinks)) parts.set(path, { kind: 'link', key: target, target });
  return parts;
}

/** Making a link below another would follow that one on the host. The outer skill's own links lead on from there. */
export function liesBelowOne(path: string, links: ReadonlyMap<string, string>): boolean {
  for (let folder = parentOf(path); folder && folder !== ROOT; folder = parentOf(folder))
    if (links.has(folder)) return true;
  return false;
}
