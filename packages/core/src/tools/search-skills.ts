import type { ToolArgs } from '@skillhub/contract';
import { refusalFor } from '../access/decide-access';
import { shorten, summaryOf } from '../prompt/render-catalogue';
import { searchLibrary } from '../search/skill-index';
import type { ToolOutput, ToolScope } from './tool-scope';

const RESULTS = 10;
const SUMMARY_CHARS = 1024;

export async function searchSkills({ query }: ToolArgs<'search_skills'>, scope: ToolScope): Promise<ToolOutput> {
  const hits = await searchLibrary(scope, query, {
    limit: RESULTS,
    allowed: (skill) => !refusalFor(scope.agent, skill, scope.catalogue),
  });
  if (hits.length === 0) return { text: 'No skill matches. Try other words, or carry on without one.' };
  const skills = hits.map((hit) => hit.item);
  const lines = skills.map((skill) => `- ${skill.name}: ${shorten(summaryOf(skill), SUMMARY_CHARS)}`);
  return { text: `Best matches first. Call read_skill with a name to use one.\n${lines.join('\n')}`, skills };
}
