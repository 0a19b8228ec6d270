import { expect, test } from 'vitest';
import { finderHub } from './support/finder';
import { photograph } from './support/photograph';
import { button, card, choose, dialog, field, link, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

const REQUEST = 'A request, as someone would put it';

test('a request gets a verdict, follows a link to a competitor, and stays out of every address', async () => {
  const { hub, ids } = await finderHub(kit);
  await hub.admin.call('agentAdd', { name: 'Clerk', skills: ['pdf-reader'] });
  const page = await kit.open(hub, `/agent/skills?skill=${ids['pdf-reader']}`);
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  const verdict = dialog(page).getByRole('status');

  await tab(page, 'Will it trigger?').click();
  await field(page, REQUEST).fill('Extract the tables from my scanned PDF');
  await textOf(verdict).toContain('Perhaps: 1 skill matches better');
  await textOf(page.getByRole('list', { name: 'Words that its description lacks' })).toBe('extract\nscanned');
  await photograph(page, 'drawer-trigger');

  await link(page.getByRole('list', { name: 'Best matches for this request' }), 'pdf-extract').click();
  await textOf(verdict).toContain('Likely: it is the best match');
  await choose(page, 'Agent', 'Clerk');
  await textOf(verdict).toMatch(/No: Clerk cannot see this skill\s+Not given to this agent/);
  await link(page.getByRole('list', { name: 'Best matches for this request' }), 'pdf-reader').click();
  await textOf(verdict).toMatch(/Likely[^]*Clerk is shown it whatever the request/);
  expect([page.url(), ...addresses].join()).not.toContain('scanned');
});

test('the Skills page leads to the overlaps, which narrow to an agent and lead to each skill', async () => {
  const { hub } = await finderHub(kit);
  await hub.admin.call('agentAdd', { name: 'Clerk', skills: ['pdf-reader', 'poem'] });
  const page = await kit.open(hub, '/agent/skills?q=table');
  await card(page, 'pdf-reader').locator('mark').waitFor();
  await photograph(page, 'skills-found');

  await button(page, 'Overlaps').click();
  await textOf(page.getByRole('list', { name: 'Shared words' }).first()).toContain('tables');
  await photograph(page, 'overlaps');
  await choose(page, 'Agent', 'Clerk');
  await page.getByText('No descriptions overlap').waitFor();

  await choose(page, 'Agent', 'The whole library');
  await link(page, 'pdf-reader').click();
  await textOf(page.getByRole('list', { name: 'Skills with a description like this one' })).toContain('pdf-extract');
});
