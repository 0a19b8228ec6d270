import { expect, it } from 'vitest';
import { EmbeddingServer } from '@skillhub/testkit';
import { skillThat, useBuilder } from '@skillhub/testkit/use-builder';
import { forTest } from '@skillhub/testkit/use-meaning';

const kit = useBuilder();

it('with an embedding model, shows skills here and outside that say a step in other words', async () => {
  await kit.library(skillThat('garage', 'Repair a car.'));
  await kit.outside(skillThat('bakery', 'Sourdough bread.'));
  const shown = async () => (await kit.recommend('Overhaul the jalopy\nA baguette')).candidates.map(({ name }) => name);
  expect(await shown()).toEqual([]);

  const { url } = await forTest(EmbeddingServer.start());
  await kit.hub.admin.call('meaningOn', { model: 'concepts', url });
  await expect.poll(shown, { timeout: 20_000 }).toEqual(['garage', 'bakery']);
});
