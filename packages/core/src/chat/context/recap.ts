import { posix } from 'node:path';
import type { MessageOf, WorkspaceFile } from '@skillhub/contract';
import { block, skillBlock } from '../../prompt/blocks';
import { nameAll } from '../../prompt/name-all';
import { isEntryName, ROOT, tidyPath } from '../../tree/paths';
import { filesBlock } from '../user-content';
import { estimateTokens } from './estimate-tokens';
import type { Step } from './shorten-step';

export type LoadedSkill = NonNullable<MessageOf<'user'>['skill']>;

const TRIMMED = 'Earlier messages are left out or shortened for space.';
const RESTORED = 'These skills were loaded, and still apply:';
const READ_AGAIN = 'These skills were loaded, but no longer fit. Before you use one, read it again with read_skill:';
const [MIN_FILES, MAX_FILES] = [10, 100];

/** In tokens: for all skills, for the latest skill alone, and for the list of files. */
export type Budgets = Record<'skills' | 'latestSkill' | 'files', number>;

/** The instructions that the steps took up, once for each skill, the latest first. Of a long one, its first page. */
export function skillsIn(steps: readonly Step[]): LoadedSkill[] {
  const latest = new Map<number, LoadedSkill>();
  for (const skill of steps.flatMap(instructionsIn).reverse()) if (!latest.has(skill.id)) latest.set(skill.id, skill);
  return [...latest.values()];
}

function instructionsIn([first, ...results]: Step): LoadedSkill[] {
  if (first?.role !== 'assistant') return first?.role === 'user' && first.skill ? [first.skill] : [];
  return results.flatMap((result, index) => {
    const skill = result.role === 'tool' && result.name.startsWith('read_') && result.skills[0];
    const { path, offset } = Object(first.toolCalls[index]?.args) as { path?: unknown; offset?: unknown };
    const wanted = tidyPath(String(path ?? '').trim());
    const isStart = !Number(offset) && (wanted === ROOT || isEntryName(posix.basename(wanted)));
    return skill && isStart ? { ...skill, text: result.text } : [];
  });
}

export const filesIn = (steps: readonly Step[]): WorkspaceFile[] =>
  steps.flatMap(([first]) => (first?.role === 'user' && first.files) || []);

/** What the model is told in place of what is left out. */
export function recap(skills: LoadedSkill[], files: WorkspaceFile[], budgets: Budgets): string {
  const restored: string[] = [];
  const named: LoadedSkill[] = [];
  let used = 0;
  for (const [index, skill] of skills.entries()) {
    const text = skillBlock(skill);
    const tokens = estimateTokens(text);
    if (used + tokens > (index === 0 ? budgets.latestSkill : budgets.skills)) named.push(skill);
    else {
      used += tokens;
      restored.push(text);
    }
  }
  const lines = [TRIMMED];
  if (restored.length) lines.push(RESTORED, ...restored);
  if (named.length) lines.push(nameAll(READ_AGAIN, named));
  const listed = latestFiles(files, budgets.files);
  const unlisted = files.length - listed.length;
  if (listed.length) lines.push(filesBlock(listed));
  if (unlisted) lines.push(`${unlisted} older attachments are in the workspace too.`);
  return block('earlier_conversation', lines);
}

function latestFiles(files: WorkspaceFile[], tokens: number): WorkspaceFile[] {
  let count = MAX_FILES;
  while (count > MIN_FILES && estimateTokens(filesBlock(files.slice(-count))) > tokens) count -= MIN_FILES;
  return files.slice(-count);
}
