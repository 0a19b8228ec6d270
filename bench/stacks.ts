import type { Corpus } from './corpus-folder';
import { ms, type Row } from './measure';
import { serveCorpus } from './search/served';

const GOALS = {
  'Launch our new product online': [
    'Research competitors',
    'Write landing page copy',
    'Audit the site for SEO',
    'Write a welcome email sequence',
  ],
  'Ship a pull request safely': [
    'Review the code',
    'Scan for security vulnerabilities',
    'Write the commit message',
    'Update the changelog',
  ],
  审核供应商合同并向管理层汇报: ['从PDF中提取文字', '审查合同风险', '翻译成英文', '制作PPT'],
};

/** Three unlike goals over the corpus, with no model. Whether a pick is sensible is for the reader to judge. */
export async function* benchStacks(corpus: Corpus): AsyncGenerator<Row> {
  const { hub } = await serveCorpus(corpus);
  const taken = new Set<string>();
  for (const [goal, titles] of Object.entries(GOALS)) {
    const start = performance.now();
    const built = await hub.admin.call('builderRecommend', { plan: { goal, steps: titles.join('\n') } });
    const took = performance.now() - start;
    const skills = built.candidates.flatMap(({ key, role }) => (role === 'required' ? key : []));
    const nameOf = (key: string | null) => built.candidates.find((each) => each.key === key)?.name;
    yield {
      work: `A stack for "${goal}"`,
      ours: built.steps.map((step) => `${step.title}: ${nameOf(step.primary) ?? `(${step.status})`}`).join('; '),
      result: ms(took),
      target: 'not empty, and no skill of another stack',
      met: skills.length > 0 && !skills.some((key) => taken.has(key)),
    };
    for (const key of skills) taken.add(key);
  }
}
