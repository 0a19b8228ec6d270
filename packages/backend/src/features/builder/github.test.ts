import { expect, it } from 'vitest';
import { PDF, skillThat, TWO_STEPS, useBuilder } from '@skillhub/testkit/use-builder';

const kit = useBuilder();

it('asks GitHub about uncovered steps, and counts stars, only after the opt-in', async () => {
  const asked = [];
  let status = 200;
  const found = {
    full_name: 'acme/charts',
    description: null,
    stargazers_count: 900,
    pushed_at: new Date(),
    archived: false,
  };
  kit.git.intercept = ({ url }, response) => {
    const { pathname, searchParams } = new URL(url, kit.git.origin);
    if (searchParams.has('q')) asked.push(searchParams.get('q'));
    const body = JSON.stringify(searchParams.has('q') ? { items: [found] } : found);
    return pathname.startsWith('/api/') && !!response.writeHead(status).end(body);
  };
  await kit.outside(skillThat(...PDF));
  expect([(await kit.recommend(TWO_STEPS)).steps[1].leads, asked]).toEqual([[], []]);

  await kit.hub.admin.call('githubSave', { enabled: true, server: kit.git.origin });
  await expect.poll(async () => (await kit.hub.admin.call('outsideSources'))[0].stats).not.toBeNull();
  const { steps, named } = await kit.recommend(TWO_STEPS);
  expect(steps.map(({ leads }) => leads)).toMatchObject([[], [{ name: 'acme/charts' }]]);
  expect(asked).toEqual([expect.stringMatching(/chart/i)]);
  expect(named(PDF[0])).toMatchObject({
    adoption: { stars: 900, reads: null },
    ranking: { adoption: 80, maintenance: 100 },
  });

  status = 500;
  const { picks, notices } = await kit.recommend('Extract tables from PDF files\nTune the piano');
  expect([picks[0], notices.at(-1).code]).toEqual([PDF[0], 'search-failed']);
});
