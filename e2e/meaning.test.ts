import { EmbeddingServer, ModelHubServer } from '@skillhub/testkit';
import { addMeaningSkills, forTest } from '@skillhub/testkit/use-meaning';
import { expect, test } from 'vitest';
import { EMBEDDING_MODELS } from '../packages/contract/src/embedding-models';
import { photograph } from './support/photograph';
import { button, field, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();
const PAGE = '/settings?tab=search';

test('one click starts the recommended model, whose download and failure show as they happen', async () => {
  const models = await forTest(ModelHubServer.start());
  const { model } = EMBEDDING_MODELS.recommended;
  models.trouble = 'stall';
  models.models[model] = { 'tokenizer.json': '{}', 'onnx/model_quint8_avx2.onnx': Buffer.alloc(8e6) };
  const page = await kit.open(await kit.hub({ HF_ENDPOINT: models.url }), PAGE);
  const panel = page.getByRole('tabpanel');
  await textOf(panel).toContain('Search goes by words alone');
  await photograph(page, 'meaning-off');

  await button(page, 'Turn on').click();
  await textOf(panel).toMatch(/Downloading the model[^]*4 of 8 MB[^]*sends no text elsewhere/);
  await photograph(page, 'meaning-downloading');
  models.stop();
  await textOf(panel.getByRole('alert')).toMatch(/Word search carries on[^]*broke off/);
  await photograph(page, 'meaning-failed');

  await button(page, 'Turn off').click();
  await textOf(panel).toContain('Search goes by words alone');
  await page.getByRole('radio', { name: 'Another model' }).check();
  await field(page, 'Hugging Face id, or folder on the server').fill('text-embedding-3-small');
  await page.keyboard.press('Enter');
  await textOf(panel.getByRole('alert')).toContain("needs the endpoint's URL");
});

test('an admin sets an endpoint up and retries it, while an operator watches', async () => {
  const [server, hub] = await Promise.all([forTest(EmbeddingServer.start()), kit.hub()]);
  await Promise.all([addMeaningSkills(hub), hub.addUser('operator')]);
  const [page, watcher] = [await kit.open(hub, PAGE), await kit.open(hub, PAGE, 'operator')];
  const [panel, watched] = [page.getByRole('tabpanel'), watcher.getByRole('tabpanel')];
  await textOf(watched).toContain('An admin can change this');

  await page.getByRole('radio', { name: 'An endpoint' }).check();
  await field(page, 'Base URL').fill(server.url);
  await field(page, 'Model name').fill('concepts');
  server.intercept = ({ key }) => (key === 'sk-test' ? undefined : { status: 401 });
  await button(page, 'Turn on').click();
  await textOf(panel.getByRole('alert')).toContain('Check the API key');
  await field(page, 'API key').fill('sk-test');
  await page.keyboard.press('Enter');
  await textOf(watched).toMatch(/On, for all 3 skills[^]*is sent skills’ text and search requests/);
  await expect.poll(() => field(page, 'API key').inputValue()).toBe('');
  await photograph(page, 'meaning-endpoint');

  server.intercept = () => ({ status: 503 });
  await hub.admin.call('skillSearch', { query: 'jalopy' });
  await textOf(watched.getByRole('alert')).toContain('answered 503');
  expect(await watched.getByRole('button').count()).toBe(0);
  server.intercept = undefined;
  await button(page, 'Retry').click();
  await textOf(watched).toContain('On, for all 3 skills');
});

test('a model that the variables set cannot be changed, and its progress shows', async () => {
  const server = await forTest(EmbeddingServer.start());
  server.intercept = () => 'hang';
  const hub = await kit.hub(server.env);
  await addMeaningSkills(hub);
  const page = await kit.open(hub, PAGE);
  const panel = page.getByRole('tabpanel');
  await textOf(panel).toMatch(/0 of 3 skills[^]*set by SKILLHUB_EMBEDDING_MODEL/);
  expect(await panel.getByRole('button').count()).toBe(0);
  await photograph(page, 'meaning-environment');

  await page.goto(`${hub.url}/agent/skills`);
  await page.getByText('catching up: 0 of 3 skills').waitFor();
  await photograph(page, 'meaning-skills');
  await page.getByRole('link', { name: 'Search settings' }).click();
  await textOf(panel).toContain('0 of 3 skills');
});
