import { skillMd, type Hub } from '@skillhub/testkit';
import type { Route } from 'playwright-core';
import { expect, test } from 'vitest';
import { SAMPLE_REPOSITORY } from './support/sample-repository';
import { button, card, cardNames, choose, dialog, field, link, tab, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

async function sampleHub() {
  const hub = await kit.hub();
  await hub.admin.call('skillInstall', { url: kit.git.commit('acme/skills', SAMPLE_REPOSITORY).url, skills: '*' });
  return hub;
}

const create = (hub: Hub, name: string, body?: string) =>
  hub.admin.call('skillCreate', { name, content: skillMd(name, { body }) });

test('search and filters narrow the cards, and survive a reload', async () => {
  const hub = await sampleHub();
  await hub.admin.call('skillSetStatus', { names: ['save-report', 'code-review'], status: 0 });
  const page = await kit.open(hub, '/agent/skills');

  await field(page, 'Search skills').fill('REPORT');
  await cardNames(page).toSatisfy((names) => names.toSorted().join() === 'incident-report,save-report');
  await choose(page, 'On or off', 'Off');
  await page.waitForURL(({ searchParams }) => searchParams.has('q') && searchParams.has('status'));
  await page.reload();
  await cardNames(page).toEqual(['save-report']);

  await button(page, 'Clear filters').click();
  await choose(page, 'State', 'Needs setup');
  await cardNames(page).toEqual(['sql-tuning']);
});

test('of a thousand skills only those in view are drawn, and a bulk action reaches all that match', async () => {
  const hub = await kit.hub();
  const files = Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`s-${n}/SKILL.md`, skillMd(`s-${n}`)]));
  await hub.admin.call('skillInstall', { url: kit.git.commit('acme/many', files).url, skills: '*' });
  const page = await kit.open(hub, '/agent/skills');

  await card(page, 's-0').hover();
  await page.mouse.wheel(0, 100_000);
  await card(page, 's-999').waitFor();
  expect(await page.getByRole('article').count()).toBeLessThan(60);

  await field(page, 'Search skills').fill('s-9');
  await tick(page, 'Select s-9').check();
  await button(page, 'Select all').click();
  await button(page, 'Switch off').click();
  await expect.poll(async () => (await hub.admin.call('skillList', { status: 0 })).length).toBe(111);
});

test('an uninstall names the agents that lose the skill, and can be undone', async () => {
  const hub = await kit.hub();
  await Promise.all([create(hub, 'a'), create(hub, 'b')]);
  await hub.admin.call('agentAdd', { name: 'Scribe', skills: ['a'] });
  const page = await kit.open(hub, '/agent/skills');

  await tick(page, 'Select a').check();
  await button(page, 'Uninstall').click();
  await textOf(dialog(page)).toContain('Scribe');
  await button(dialog(page), 'Uninstall').click();
  await cardNames(page).toEqual(['b']);
  await button(page, 'Undo').click();
  await cardNames(page).toEqual(['a', 'b']);
  expect(await hub.admin.call('agentList')).toMatchObject([{ skills: ['a'] }]);
  expect(await tick(page, 'Select a').isChecked()).toBe(false);

  await button(page, 'b').click();
  await button(dialog(page), 'Uninstall').click();
  await button(page.getByRole('dialog', { name: 'Uninstall b?' }), 'Uninstall').click();
  await page.waitForURL(`${hub.url}/agent/skills`);
  await cardNames(page).toEqual(['a']);
});

test('a list that arrives late does not undo a newer change', async () => {
  const hub = await kit.hub();
  await create(hub, 'a');
  const page = await kit.open(hub, '/agent/skills');
  await cardNames(page).toEqual(['a']);
  const stale = await hub.admin.attempt('skillMetas');
  const held: Route[] = [];
  await page.route(/skill\/metas/, (route) => held.push(route));

  const [socket] = await Promise.all([page.waitForEvent('websocket'), page.reload()]);
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await Promise.all([
    socket.waitForEvent('framereceived', ({ payload }) => payload.includes('skills_changed')),
    hub.admin.call('skillSetStatus', { name: 'a', status: 0 }),
  ]);
  await Promise.all(held.map((route) => route.fulfill({ json: stale })));
  expect(await card(page, 'a').getByRole('switch').isChecked()).toBe(false);
});

test('a console that was cut off says so, and catches up when the server is back', async () => {
  const hub = await kit.hub();
  await create(hub, 'a');
  const page = await kit.open(hub, '/agent/skills');
  await cardNames(page).toEqual(['a']);

  await hub.stop();
  await page.getByText('Connection lost').waitFor();
  await hub.restart();
  await create(hub, 'b');
  await cardNames(page).toEqual(['a', 'b']);
  await page.getByText('Connection lost').waitFor({ state: 'detached' });
});

test('the drawer follows a relative link, declines a binary file, and reopens from its URL', async () => {
  const page = await kit.open(await sampleHub(), '/agent/skills');
  await button(page, 'release-notes').click();
  await link(page, 'style guide').click();
  await textOf(dialog(page)).toContain('One sentence for each change.');
  await button(page, 'banner.png').click();
  await textOf(dialog(page)).toContain('not a text file');
  await page.reload();
  await textOf(dialog(page)).toContain('not a text file');

  await page.keyboard.press('Escape');
  await button(page, 'incident-report').click();
  await tab(page, 'Diagnostics').click();
  await textOf(dialog(page)).toContain('SKILL.md, line 3');
});

test('the keyboard alone finds a skill, opens it, comes back to its card and switches it off', async () => {
  const hub = await sampleHub();
  const page = await kit.open(hub, '/agent/skills');
  await card(page, 'code-review').waitFor();
  await page.keyboard.press('/');
  await page.keyboard.type('sql');
  await cardNames(page).toEqual(['sql-tuning']);

  await button(page, 'sql-tuning').press('Enter');
  await textOf(dialog(page)).toContain('no-such-psql');
  await page.keyboard.press('Escape');
  await textOf(page.locator('button:focus')).toBe('sql-tuning');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect.poll(() => hub.admin.call('skillList', { status: 0 })).toMatchObject([{ name: 'sql-tuning' }]);
});

test('hostile Markdown stays text, and fetches nothing', async () => {
  const hub = await kit.hub();
  const body = [
    '<script>document.title = "taken"</script>',
    '<img src="x" onerror="document.title = \'taken\'">',
    '[click](javascript:alert(1))',
    '[quote](<a" onmouseover="alert(1)>)',
    `![pixel](${kit.git.origin}/pixel.png)`,
    '```html" onclick="alert(1)\n<b>code</b>\n```',
  ].join('\n\n');
  const content = skillMd('hostile', { body, description: '<b>bold</b> {n} @:common.save' });
  const { id } = await hub.admin.call('skillCreate', { name: 'hostile', content });
  const page = await kit.open(hub, `/agent/skills?skill=${id}`);

  await textOf(page.locator('.markdown')).toContain('<script>document.title = "taken"</script>');
  await textOf(card(page, 'hostile')).toContain('<b>bold</b> {n} @:common.save');
  expect(await page.locator('.markdown').locator('script, img, b, [href], [onclick], [onmouseover]').count()).toBe(0);
  expect(await page.title()).toBe('Skills · Neta SkillHub');
  expect(kit.git.requests.join()).not.toContain('pixel');
});

test('a new skill keeps a name of digits and a description with YAML marks exactly', async () => {
  const hub = await kit.hub();
  const page = await kit.open(hub, '/agent/skills?dialog=new');
  const description = 'Books room #4. Steps: ask, "confirm"';
  await field(page, 'Name').fill('../x');
  await field(page, 'Description').fill(description);
  await field(page, 'Instructions').fill('Ask for the **date**.');
  await button(page, 'Create').click();
  await textOf(page.getByRole('alert')).toMatch(/name/i);

  await field(page, 'Name').fill('007');
  await button(page, 'Create').click();
  await textOf(page.locator('.markdown')).toBe('Ask for the date.');
  expect(await hub.admin.call('skillMetas')).toMatchObject([{ name: '007', description }]);
});
