import { addSamplePackages, canInstallPackages, RegistryServer, skillMd, skillWith } from '@skillhub/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { photograph } from './support/photograph';
import { button, card, dialog, findSkills, link, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

async function start() {
  const registry = await RegistryServer.start();
  onTestFinished(() => registry.stop());
  await addSamplePackages(registry);
  return { registry, hub: await kit.hub(registry.env) };
}
const panel = (page, name = 'Packages') => page.getByRole('region', { name, exact: true });

describe.runIf(canInstallPackages())('packages', () => {
  test('are installed from the drawer, whose log outlasts it, and a cancel or a failure keeps what was there', async () => {
    const { registry, hub } = await start();
    const declare = (ink) => ({
      name: 'pen',
      content: skillWith('pen', `node:ink@${ink}`, 'uv:quill', 'brew:blotter'),
    });
    await hub.admin.call('skillCreate', declare('1'));
    const page = await kit.open(hub, '/agent/skills');
    await link(card(page, 'pen'), 'Needs setup').click();
    await textOf(panel(page)).toMatch(/ink@1\s+Node\s+Not installed[^]*brew install blotter/);
    await photograph(page, 'packages-missing');

    await button(page, 'Install packages').press('Enter');
    await textOf(panel(page)).toMatch(/Installed: 1.0.0[^]*Installed: 2.0.0[^]*succeeded[^]*\+ quill==2.0.0/);

    const resume = registry.pause();
    await page.keyboard.press('Enter');
    await textOf(panel(page)).toContain('Installing…');
    await page.reload();
    await textOf(page.getByRole('log')).toMatch(/Installing with uv: quill/);
    await photograph(page, 'packages-installing');
    await button(panel(page), 'Cancel').click();
    await textOf(panel(page)).toMatch(/was cancelled\s+The packages from .* are still in use/);

    resume();
    await hub.admin.call('skillEdit', declare('9'));
    await button(page, 'Install packages').click();
    await textOf(panel(page)).toMatch(/Not installed; 1.0.0 is in use[^]*The install failed[^]*No matching version/);
    await photograph(page, 'packages-failed');

    await hub.addUser('operator');
    const watcher = await kit.open(hub, page.url().slice(hub.url.length), 'operator');
    await textOf(panel(watcher)).toContain('Installed: 2.0.0');
    expect(
      await panel(watcher)
        .getByRole('button')
        .evaluateAll((all) => all.map((one) => one.ariaLabel)),
    ).toEqual(['Copy']);
  });

  test("are listed in the install dialog, installed only on the admin's say, and go on once it is closed", async () => {
    const { registry, hub } = await start();
    const files = (...names) => ({
      ...Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillWith(name, 'node:ink', 'uv:quill<2')])),
      [`plain-${names[0]}/SKILL.md`]: skillMd(`plain-${names[0]}`),
    });
    const page = await kit.open(hub, '/agent/skills?dialog=install');
    await findSkills(page, kit.git.commit('acme/first', files('draft')).url);
    await textOf(panel(page, 'draft')).toMatch(/Packages\s+ink\s+Node\s+quill<2\s+Python/);
    expect(await tick(page, 'Also install 2 packages').isChecked()).toBe(false);
    await photograph(page, 'packages-pick');
    await button(page, 'Install 2 skills').click();
    await button(panel(page, 'draft'), 'Install packages').waitFor();
    await button(page, 'Done').click();

    await page.goto(`${hub.url}/agent/skills?dialog=install`);
    await findSkills(page, kit.git.commit('acme/second', files('letter', 'memo', 'note')).url);
    await tick(page, 'Also install 6 packages').check();
    expect(registry.requests).toEqual([]);
    const resume = registry.pause();
    await button(page, 'Install 4 skills').click();
    await textOf(panel(page, 'letter').getByRole('log')).toContain('Installing with uv');
    await textOf(panel(page, 'note')).toContain('Waiting its turn');
    await photograph(page, 'packages-dialog');
    await button(dialog(page), 'Done').click();
    resume();
    for (const name of ['letter', 'memo', 'note']) await textOf(card(page, name)).toContain('Ready');
    await textOf(card(page, 'draft')).toContain('Needs setup');
  });
});
