import { skillMd } from '@skillhub/testkit';
import type { useConsole } from './use-console';

const SKILLS = {
  'pdf-extract': { description: 'Extract text and tables from PDF files.' },
  'pdf-reader': { description: 'Pull text and tables out of PDF files.' },
  postgresql: { description: 'Tunes a slow database.', body: 'Start with the plan, then run vacuum on the table.' },
  legal: { description: 'Reviews a contract, <img src=x> and all.' },
  'team-a': { description: 'The rota of one team.' },
  'team-b': { description: 'The rota of another team, and its away days.' },
  poem: { description: 'Writes verse.', body: `${'A line of verse. '.repeat(400)}Never send it as a PDF.` },
};

/** A hub with a few skills to search for, and their ids by name. */
export async function finderHub(kit: ReturnType<typeof useConsole>, env?: Record<string, string>) {
  const hub = await kit.hub(env);
  const files = Object.entries(SKILLS).map(([name, parts]) => [`${name}/SKILL.md`, skillMd(name, parts)]);
  await hub.admin.call('skillInstall', {
    url: kit.git.commit('acme/found', Object.fromEntries(files)).url,
    skills: '*',
  });
  const ids = Object.fromEntries((await hub.admin.call('skillMetas')).map(({ name, id }) => [name, id]));
  return { hub, ids };
}
