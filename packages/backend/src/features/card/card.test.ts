import { expect, it } from 'vitest';
import { CHART, PDF, skillThat, TWO_STEPS, useBuilder } from '@skillhub/testkit/use-builder';

const kit = useBuilder();
const words = async (route, input) =>
  [...(await kit.hub.admin.call(route, input)).svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).join('|');

it('draws a recommendation with what is here, what is to come and what is uncovered, and names no host', async () => {
  await kit.library(skillThat(...PDF));
  await kit.outside(skillThat(...CHART));
  const { plan } = await kit.recommend(`${TWO_STEPS}\nPublish the podcast episode to Spotify`);
  const card = await words('builderCard', { plan });
  expect(card).toContain('Recommended, not yet installed');
  expect(card).toMatch(/Required\|pdf-tables\|.*Already here.*chart-maker\|.*To install/);
  expect(card).toMatch(/1 step uncovered.*No skill yet.*Some steps publish/);
  expect(card).not.toContain('127.0.0.1');
  expect(await words('builderCard', { plan, language: 'zh' })).toMatch(/必需\|pdf-tables.*待安装.*安全边界/);
});

it("draws a stored stack as it is now, and drops the builder's claims once its skills are changed by hand", async () => {
  await kit.outside(skillThat(...PDF), skillThat(...CHART));
  const { stackId: id } = await kit.consent(await kit.preview(TWO_STEPS));
  await kit.hub.admin.call('skillSetStatus', { name: CHART[0], status: 0 });
  expect(await words('stackCard', { id })).toMatch(
    /How it works.*Ready.*Switched off.*No step is meant to reach.*Built /,
  );

  await kit.hub.admin.call('stackUpdate', { id, skills: [PDF[0], CHART[0], 'absent'] });
  const changed = await words('stackCard', { id });
  expect(changed).toMatch(/What it handles.*Primary\|pdf-tables.*In no route\|absent\|Not installed.*None is declared/);
  expect(changed).not.toMatch(/No step is meant|Built /);
});
