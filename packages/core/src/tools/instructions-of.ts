import type { SkillFile } from '@skillhub/contract';
import { isAssigned } from '../access/agent-profile';
import { refusalFor } from '../access/decide-access';
import { unavailable, walkFor } from '../dependencies/walk-for';
import type { Skill } from '../library/skill';
import { nameAll, nameGaps } from '../prompt/name-all';
import { setupNotes } from '../readiness/setup-notes';
import { skillFolder } from '../sandbox/layout';
import { resolvePlaceholders } from '../sandbox/resolve-placeholders';
import { bodyAmong } from '../tree/body-among';
import { entryAmong } from '../tree/paths';
import type { ToolScope } from './tool-scope';

const FILES_LISTED = 100;

export type Reader = Pick<ToolScope, 'store' | 'agent' | 'catalogue'>;

const NEEDED = 'This skill builds on others. Read those that you do not have yet with read_skill, in this order:';

/** What an agent is told when it takes a skill up. Its dependencies come first, so that they are on the first page. */
export async function instructionsOf(skill: Skill, reader: Reader, fill?: (body: string) => string): Promise<string> {
  const own = await ownInstructions(skill, reader, fill);
  if (skill.manifest.dependsOn.length === 0) return own;
  const { usable, gaps, neededBy } = walkFor(reader.agent, reader.catalogue, [skill], true);
  const needed: Skill[] = [];
  for (const other of usable.filter((each) => each !== skill)) {
    // A skill that only a person can start brings its dependencies only to an agent that was given it.
    const refusal = refusalFor(reader.agent, other, reader.catalogue);
    if (refusal) gaps.push(unavailable(other, refusal, neededBy.get(other)));
    else needed.push(other);
  }
  const notes = [...(needed.length ? [nameAll(NEEDED, needed)] : []), ...nameGaps(gaps)];
  return notes.length ? `${notes.join('\n')}\n---\n\n${own}` : own;
}

/** The body, passed through `fill`, and how to reach its files. */
export async function ownInstructions(
  skill: Skill,
  { store, agent, catalogue }: Reader,
  fill = (body: string) => body,
): Promise<string> {
  const files = await store.files(skill);
  const entry = entryAmong(files);
  const body = (await bodyAmong(files, store)).trim();
  const others = files.filter((file) => file !== entry);
  const runs = agent.tools.includes('bash');
  const notes = runs ? setupNotes(skill, catalogue.setup).map(({ message }) => `Not fully set up. ${message}`) : [];
  if (runs && catalogue.setup.variables.has(skill.id) && !isAssigned(agent, skill.id))
    notes.push('Its secret variables are not set for you, because an admin has not given you this skill itself.');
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
