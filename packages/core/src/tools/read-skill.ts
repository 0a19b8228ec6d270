import { posix } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { SkillFile, ToolArgs } from '@skillhub/contract';
import { refusalFor } from '../access/decide-access';
import { explainAccess } from '../access/explain-access';
import type { Skill } from '../library/skill';
import { buildSkillContext } from '../prompt/build-skill-context';
import { nameKey } from '../skill/skill-name';
import { skillBody } from '../skill/split-frontmatter';
import { entryAmong, isEntryName, isWithin, parentOf, relativeTo, ROOT, tidyPath } from '../tree/paths';
import { pageOf } from './page-of';
import { ToolRefusal, type ToolOutput, type ToolScope } from './tool-scope';

const FILES_LISTED = 100;

export async function readSkill(
  { name, path = '', offset }: ToolArgs<'read_skill'>,
  scope: ToolScope,
): Promise<ToolOutput> {
  const skill = findSkill(name.trim(), scope);
  // Bodies point at their files through placeholders, which models copy as written.
  const wanted = tidyPath(path.trim().replace(/^(?:\{baseDir\}|\$\{(?:CLAUDE|HERMES)_SKILL_DIR\})/, ''));
  const own = await textAt(skill, posix.normalize(wanted), scope);
  if (own !== undefined) return { text: pageOf(own, offset), skills: [skill] };

  for (const other of neighbours(skill, wanted, scope)) {
    const text = await textAt(other.skill, other.path, scope);
    if (text !== undefined) return { text: pageOf(text, offset), skills: [other.skill] };
  }
  const files = (await scope.store.files(skill)).map((file) => file.path);
  throw new ToolRefusal(`The skill "${skill.name}" has no file "${path}".${suggest(wanted, files)}`);
}

/** The agent's skill of that name, or a refusal that says why not. */
export function findSkill(name: string, { agent, catalogue }: Pick<ToolScope, 'agent' | 'catalogue'>): Skill {
  const skill = catalogue.named(name);
  const refusal = skill && refusalFor(agent, skill);
  if (skill && !refusal) return skill;
  // A skill that is not the agent's own looks like one that does not exist.
  if (refusal && refusal.code !== 'not-assigned')
    throw new ToolRefusal(`The skill "${name}" is not available. ${explainAccess(refusal)}`);
  const names = buildSkillContext(agent, catalogue).visible.map((visible) => visible.name);
  throw new ToolRefusal(`You have no skill named "${name}".${suggest(name, names)}`);
}

/** The instructions for the root, a file's text, or a folder's listing. */
async function textAt(skill: Skill, path: string, { store }: ToolScope): Promise<string | undefined> {
  const files = await store.files(skill);
  const entry = entryAmong(files);
  if (path === ROOT) {
    const body = skillBody((entry && (await store.text(entry))) ?? '').trim();
    const others = files.filter((file) => file !== entry);
    const more = others.length > FILES_LISTED ? `\nAnd more, in: ${topFolders(others.slice(FILES_LISTED))}` : '';
    const heading = '\n\n---\nFiles of this skill. Read one, or list a folder, with read_skill(name, path):\n';
    const instructions = body || skill.manifest.description;
    return others.length ? instructions + heading + list(others.slice(0, FILES_LISTED)) + more : instructions;
  }
  const file =
    files.find((file) => file.path === path) ??
    (isEntryName(path) ? entry : files.find((file) => file.path.normalize() === path.normalize()));
  if (file)
    return (
      (await store.text(file)) ?? `${file.path} is binary, or text that is not UTF-8 or UTF-16 (${file.size} bytes).`
    );
  const inside = files.filter((file) => isWithin(path, file.path));
  return inside.length ? list(inside) : undefined;
}

const list = (files: SkillFile[]) => files.map((file) => `- ${file.path} (${file.size} bytes)`).join('\n');

const topFolders = (files: SkillFile[]) => [...new Set(files.map((file) => file.path.split('/')[0]))].join(', ');

/** The agent's skills from the same source that hold `path`, such as a nested one or `../sibling`. */
function neighbours(skill: Skill, path: string, { agent, catalogue }: ToolScope): { skill: Skill; path: string }[] {
  const target = posix.join(skill.origin.path, path);
  for (let folder = target; !isWithin('..', target); folder = parentOf(folder)) {
    const owners = catalogue.from(skill.origin, folder);
    const within = folder === target ? ROOT : relativeTo(folder, target);
    if (owners.length)
      return owners.flatMap((owner) => (refusalFor(agent, owner) ? [] : { skill: owner, path: within }));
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
