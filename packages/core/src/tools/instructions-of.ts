import type { SkillFile } from '@skillhub/contract';
import type { Skill } from '../library/skill';
import { setupNotes } from '../readiness/setup-notes';
import { skillFolder } from '../sandbox/layout';
import { resolvePlaceholders } from '../sandbox/resolve-placeholders';
import { skillBody } from '../skill/split-frontmatter';
import { entryAmong } from '../tree/paths';
import type { ToolScope } from './tool-scope';

const FILES_LISTED = 100;

/** What an agent is told when it takes a skill up: the body, passed through `fill`, and how to reach its files. */
export async function instructionsOf(
  skill: Skill,
  { store, agent, catalogue }: Pick<ToolScope, 'store' | 'agent' | 'catalogue'>,
  fill = (body: string) => body,
): Promise<string> {
  const files = await store.files(skill);
  const entry = entryAmong(files);
  const body = skillBody((entry && (await store.text(entry))) ?? '').trim();
  const others = files.filter((file) => file !== entry);
  const runs = agent.tools.includes('bash');
  const notes = runs ? setupNotes(skill, catalogue.setup).map(({ message }) => `Not fully set up. ${message}`) : [];
  if (others.length) {
    if (runs)
      notes.push(
        `In bash, this skill's folder is ${skillFolder(skill)}. Paths of its files are relative to that, not to the workspace.`,
      );
    notes.push(
      'Files of this skill. Read one, or list a folder, with read_skill(name, path):',
      listFiles(others.slice(0, FILES_LISTED)),
    );
    if (others.length > FILES_LISTED) notes.push(`And more, in: ${topFolders(others.slice(FILES_LISTED))}`);
  }
  const instructions = fill(resolvePlaceholders(body || skill.manifest.description, skill, files));
  return notes.length ? `${instructions}\n\n---\n${notes.join('\n')}` : instructions;
}

export const listFiles = (files: SkillFile[]): string =>
  files.map((file) => `- ${file.path} (${file.size} bytes)`).join('\n');

const topFolders = (files: SkillFile[]) => [...new Set(files.map((file) => file.path.split('/')[0]))].join(', ');
