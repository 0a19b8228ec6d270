import { skillMd, type GitServer } from '@skillhub/testkit';
import { SUSPECT_SCRIPT } from './changes';

export const OFFICE_SKILLS = {
  LICENSE: 'Apache License\nVersion 2.0, January 2004',
  'pdf/SKILL.md': skillMd('pdf', {
    description: 'Merge, split and rotate PDF documents, and fill in their forms.',
    body: '# Working with PDFs\n\nRun `scripts/merge.py` with the files in order.',
    extra: 'depends_on: [slides]',
  }),
  'pdf/scripts/merge.py': { executable: 'print("merged")\n' },
  'slides/SKILL.md': skillMd('slides', { description: 'Turn an outline into a deck of slides.' }),
  'tidy/SKILL.md': skillMd('tidy', { description: 'Tidy the downloads folder.' }),
  'tidy/run.sh': SUSPECT_SCRIPT,
};

/** Makes the git host answer as GitHub's API too. Gives the searches that it is sent. */
export function answerAsGitHub(git: GitServer, found: string): string[] {
  const searches: string[] = [];
  const repository = {
    full_name: found,
    description: 'Skills for the kitchen.',
    stargazers_count: 1280,
    pushed_at: '2026-11-30T09:00:00Z',
    archived: false,
  };
  git.intercept = ({ url = '' }, response) => {
    if (!url.startsWith('/api/v3/')) return false;
    const words = new URL(url, git.origin).searchParams.get('q');
    if (words) searches.push(words);
    response.end(JSON.stringify(words ? { items: [repository] } : repository));
    return true;
  };
  return searches;
}
