import type { ToolArgs } from '@skillhub/contract';
import { refusalFor } from '../access/decide-access';
import { inert } from '../prompt/blocks';
import { shorten, summaryOf } from '../prompt/render-catalogue';
import { searchLibrary } from '../search/skill-index';
import { maySearch } from '../stack/gate/may-search';
import type { ToolOutput, ToolScope } from './tool-scope';

export type Searcher = Pick<ToolScope, 'agent' | 'catalogue' | 'index'>;

const RESULTS = 10;
const SUMMARY_CHARS = 1024;
const FOUND = 'Best matches first. Call read_skill with a name to use one.';
const NONE = 'No skill matches. Try other words, or carry on without one.';
const CONFINED = "Only your stack's skills were searched: its profile allows no more.";
const BUILDING = 'The search index is still being built, so skills may be missing here. Search again shortly.';

/** The library's search, over what the agent may use. */
export function searchAs(scope: Searcher, query: string, limit: number) {
  const { agent, catalogue } = scope;
  const isOpen = maySearch(agent, catalogue);
  return searchLibrary(scope, query, {
    limit,
    allowed: (skill) => isOpen(skill.id) && !refusalFor(agent, skill, catalogue),
  });
}

export async function searchSkills({ query }: ToolArgs<'search_skills'>, scope: ToolScope): Promise<ToolOutput> {
  const skills = (await searchAs(scope, query, RESULTS)).map((hit) => hit.item);
  const lines = skills.map((skill) => inert(`- ${skill.name}: ${shorten(summaryOf(skill), SUMMARY_CHARS)}`));
  if (scope.agent.stack?.outsideSearch === 'never') lines.push(CONFINED);
  if (scope.index.progress.words.building) lines.push(BUILDING);
  return { text: [skills.length ? FOUND : NONE, ...lines].join('\n'), skills };
}
