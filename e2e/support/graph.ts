import { skillMd, type Hub } from '@skillhub/testkit';
import { gatedMd } from './why';

export const needing = (name: string, ...needs: string[]) =>
  skillMd(name, { extra: `depends_on: ${JSON.stringify(needs)}` });

/** A repository's files, from each skill's name and what it needs. */
export const skillFiles = (needs: Record<string, string[]>) =>
  Object.fromEntries(Object.entries(needs).map(([name, list]) => [`${name}/SKILL.md`, needing(name, ...list)]));

/** A chain, a cycle, each kind of gap, an app, and a skill with no edge. `glossary` is in the repository, not installed. */
export async function installTangle(hub: Hub, commit: (files: Record<string, string>) => { url: string }) {
  const files = {
    ...skillFiles({
      report: ['audit-rules', 'charts', 'glossary'],
      'audit-rules': ['house-style'],
      charts: ['house-style', 'forecast'],
      'house-style': [],
      glossary: [],
      draft: ['review'],
      review: ['draft', 'house-style'],
      loner: [],
    }),
    'forecast/SKILL.md': gatedMd('forecast', { openclaw: { requires: { env: ['FORECAST_KEY'] } } }),
    'audit-knowledge-injection/SKILL.md': skillMd('audit-knowledge-injection'),
    'audit-knowledge-injection/references/injection_profile.json': JSON.stringify({
      skills: { 'audit-rules': { inject_to: ['Auditor'] } },
    }),
  };
  const { url } = commit(files);
  const skills = Object.keys(files).flatMap((path) => /^(?!glossary)(.*)\/SKILL\.md$/.exec(path)?.[1] ?? []);
  await hub.admin.call('skillInstall', { url, skills });
  await hub.admin.call('agentAdd', { name: 'Auditor', app: 'audit', skills: [] });
  await hub.admin.call('agentAdd', { name: 'Writer', skills: ['report', 'loner'] });
  return url;
}
