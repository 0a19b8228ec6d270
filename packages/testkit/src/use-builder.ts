import { afterEach } from 'vitest';
import type { Choice, ConsentPreview, In, PlanForm } from '@skillhub/contract';
import type { RepoFiles } from './repository';
import { skillMd } from './scratch';
import { useHub } from './use-hub';

interface More {
  extra?: string;
  body?: string;
  files?: RepoFiles;
}

/** A skill's folder, with instructions that bear out its description. */
export function skillThat(name: string, does: string, { extra, body = '', files = {} }: More = {}): RepoFiles {
  const text = skillMd(name, { description: does, extra, body: `Follow each point with care. ${does}\n\n${body}` });
  const all = Object.entries({ 'SKILL.md': text, ...files });
  return Object.fromEntries(all.map(([path, file]) => [`${name}/${path}`, file]));
}

export const PDF = ['pdf-tables', 'Extracts tables from PDF files.'] as const;
export const CHART = ['chart-maker', 'Draws charts from data.'] as const;
export const TWO_STEPS = 'Extract tables from PDF files\nDraw charts from the data';

/** `useHub`, for the stack builder. Subscriptions and stacks are removed after each test too. */
export function useBuilder(env: Record<string, string> = {}) {
  const kit = useHub(env);
  const repoOf = (skills: RepoFiles[]) => kit.repo(Object.assign({}, ...skills) as RepoFiles);
  let serial = 0;

  async function recommend(steps: PlanForm['steps'], more: Partial<PlanForm> = {}, asked = {}) {
    const plan = { goal: 'Report on our invoices', steps, ...more };
    const reply = await kit.hub.admin.call('builderRecommend', { plan, ...asked });
    return {
      ...reply,
      /** For each step, its primary's name or else its status. */
      picks: reply.steps.map(
        ({ primary, status }) => reply.candidates.find(({ key }) => key === primary)?.name ?? status,
      ),
      named: (name: string) => reply.candidates.find((candidate) => candidate.name === name),
    };
  }

  afterEach(async () => {
    const { admin } = kit.hub;
    for (const { id } of await admin.call('stackList')) await admin.call('stackDelete', { id, detach: true });
    for (const { id } of await admin.call('outsideSources')) await admin.call('outsideUnsubscribe', { id });
  });

  return Object.assign(kit, {
    recommend,
    library: (...skills: RepoFiles[]) => kit.install(repoOf(skills).url),
    async outside(...skills: RepoFiles[]) {
      const repo = repoOf(skills);
      await kit.hub.admin.call('outsideSubscribe', { url: repo.url });
      return repo;
    },
    async preview(steps: PlanForm['steps'], more: Partial<In<'builderPreview'>> = {}) {
      const { plan } = await recommend(steps);
      return kit.hub.admin.call('builderPreview', { plan, name: `Stack ${++serial}`, ...more });
    },
    /** Decides every matter the same way. */
    consent: ({ order, matters }: ConsentPreview, choice: Choice = 'accept') =>
      kit.hub.admin.call('builderInstall', {
        order,
        decisions: Object.fromEntries(matters.map(({ id }) => [id, choice])),
      }),
  });
}
