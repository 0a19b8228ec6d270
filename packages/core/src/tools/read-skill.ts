import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { ToolArgs } from '@skillhub/contract';
import { explainAccess } from '../access/explain-access';
import type { Skill } from '../library/skill';
import { buildSkillContext } from '../prompt/build-skill-context';
import { resolvePlaceholders } from '../sandbox/resolve-placeholders';
import { nameKey } from '../skill/skill-name';
import { entryAmong, isEntryName, isWithin, parentOf, relativeTo, ROOT, tidyPath } from '../tree/paths';
import { instructionsOf, listFiles } from './instructions-of';
import { pageOf } from './page-of';
import { placeOf } from './place-of';
import { refusalIn, ToolRefusal, type Standpoint, type ToolOutput, type ToolScope } from './tool-scope';

export async function readSkill(
  { name, path = '', offset }: ToolArgs<'read_skill'>,
  scope: ToolScope,
): Promise<ToolOutput> {
  const skill = findSkill(name.trim(), scope);
  // Models copy a file's path as the instructions give it, with the skill's folder in front.
  const place = placeOf(resolvePlaceholders(path.trim(), skill, await scope.store.files(skill)), scope);
  return readPath(place?.skill ?? skill, place?.path ?? path.trim(), offset, scope);
}

/** Answers a path that leads into a skill's folder in the sandbox; nothing for any other. */
export function readSkillPath(
  path: string,
  offset: number | undefined,
  scope: ToolScope,
): Promise<ToolOutput> | undefined {
  const place = placeOf(path, scope);
  return place && readPath(place.skill, place.path, offset, scope);
}

async function readPath(skill: Skill, path: string, offset: number | undefined, scope: ToolScope): Promise<ToolOutput> {
  const wanted = tidyPath(path);
  const own = await textAt(skill, posix.normalize(wanted), scope);
  if (own !== undefined) {
    if (!offset && (wanted === ROOT || isEntryName(wanted))) scope.countRead(skill);
    return { text: pageOf(own, offset), skills: [skill] };
  }

  for (const other of neighbours(skill, wanted, scope)) {
    const text = await textAt(other.skill, other.path, scope);
    if (text !== undefined) return { text: pageOf(text, offset), skills: [other.skill] };
  }
  const files = (await scope.store.files(skill)).map((file) => file.path);
  throw new ToolRefusal(`The skill "${skill.name}" has no file "${path}".${suggest(wanted, files)}`);
}

/** The agent's skill of that name, or a refusal that says why not. */
export function findSkill(name: string, standpoint: Standpoint): Skill {
  const { agent, catalogue } = standpoint;
  const skill = catalogue.named(name);
  const refusal = skill && refusalIn(standpoint, skill);
  if (skill && !refusal) return skill;
  // A skill that is not the agent's own looks like one that does not exist.
  if (refusal && refusal.code !== 'not-assigned')
    throw new ToolRefusal(`The skill "${name}" is not available. ${explainAccess(refusal)}`);
  const names = buildSkillContext(agent, catalogue).visible.map((visible) => visible.name);
  throw new ToolRefusal(`You have no skill named "${name}".${suggest(name, names)}`);
}

/** The instructions for the root, a file's text, or a folder's listing. */
async function textAt(skill: Skill, path: string, scope: ToolScope): Promise<string | undefined> {
  const { store } = scope;
  if (path === ROOT) return instructionsOf(skill, scope);
  const files = await store.files(skill);
  const entry = entryAmong(files);
  const file =
    files.find((file) => file.path === path) ??
    (isEntryName(path) ? entry : files.find((file) => file.path.normalize() === path.normalize()));
  if (file) {
    const text = await store.text(file);
    if (text === undefined) return `${file.path} is binary, or text that is not UTF-8 or UTF-16 (${file.size} bytes).`;
    // The entry file by its path is the way to see it as written, to edit it.
    return file !== entry && /\.md$/i.test(file.path) ? resolvePlaceholders(text, skill, files) : text;
  }
  const inside = files.filter((file) => isWithin(path, file.path));
  return inside.length ? listFiles(inside) : undefined;
}

/** The agent's skills from the same source that hold `path`, such as a nested one or `../sibling`. */
function neighbours(skill: Skill, path: string, scope: ToolScope): { skill: Skill; path: string }[] {
  const target = posix.join(skill.origin.path, path);
  for (let folder = target; !isWithin('..', target); folder = parentOf(folder)) {
    const owners = scope.catalogue.from(skill.origin, folder);
    const within = folder === target ? ROOT : relativeTo(folder, target);
    if (owners.length)
      return owners.flatMap((owner) => (refusalIn(scope, owner) ? [] : { skill: owner, path: within }));
    if (folder === ROOT) break;
  }
  return [];
}

function suggest(typed: string, known: string[]): string {
  const key = nameKey(typed);
  const near = known
    .map((name) => {
      const other = nameKey(name);
      const contained = key.length > 2 && (other.includes(key) || key.includes(other));
      return { name, gap: (distance(key, other) / Math.max(key.length, other.length)) * (contained ? 0.5 : 1) };
    })
    .filter(({ gap }) => gap <= 0.5)
    .sort((a, b) => a.gap - b.gap);
  return near.length
    ? ` Did you mean: ${near
        .slice(0, 5)
        .map(({ name }) => name)
        .join(', ')}?`
    : '';
}
