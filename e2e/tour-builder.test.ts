import { CHART, PDF, skillThat } from '@skillhub/testkit/use-builder';
import { expect, test } from 'vitest';
import { architect, BUILDER, DRAW, EXTRACT, GOAL, OFFERED, region, subscribe } from './support/builder';
import { photograph } from './support/photograph';
import { button, dialog, field, link, textOf, tick } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

test('the builder fits, in each language and theme', async () => {
  const hub = await kit.hubWithModel();
  await subscribe(kit, hub, [...OFFERED, skillThat('plotter', CHART[1], { extra: 'license: Proprietary' })]);
  const steps = [
    { title: EXTRACT, operation: 'PDF table extraction', outcome: 'Invoice lines as data', output: 'CSV' },
    { title: DRAW, helper: true },
    { title: 'Write a short summary', coveredBy: 'model' },
    { title: 'Post the report to Slack', boundary: 'write-external' },
  ];
  const conflicts = [{ kind: 'instruction', skills: [PDF[0], CHART[0]], reason: 'They round amounts differently.' }];
  kit.model.script = architect(steps, { picks: [], conflicts }, ['Are any of the invoices scans?']);
  const page = await kit.open(hub, BUILDER);
  await field(page, 'Goal').fill(GOAL);
  await photograph(page, 'builder-goal');
  await button(page, 'Propose steps').click();
  await button(page, 'Details of step 2').click();
  await photograph(page, 'builder-steps');
  await button(page, 'Find skills').click();
  await textOf(region(page, 'Conflicts')).toContain('round amounts');
  await photograph(page, 'builder-review');
  await page.getByRole('combobox', { name: 'Skill for step 2' }).press('Enter');
  await photograph(page, 'builder-swap');
  await page.keyboard.press('Escape');
  await button(page, 'Technical details').click();
  await region(page, 'Not recommended').getByRole('button').click();
  await region(page, 'Technical details').getByRole('button', { name: PDF[0] }).click();
  await region(page, 'Not recommended').scrollIntoViewIfNeeded();
  await photograph(page, 'builder-details');
  await button(page, 'Continue').click();
  await tick(page, 'I accept this').check();
  await photograph(page, 'builder-consent');
  await button(page, 'Agree and install').click();
  await textOf(region(page, 'Recall check')).toContain('reached');
  await photograph(page, 'builder-done');
  await button(page, 'Card').click();
  await photograph(page, 'builder-card');
});

test("a phone's bar has four sections, and the others and the account under More", async () => {
  const page = await kit.open(await kit.hub(), BUILDER);
  await page.setViewportSize({ width: 390, height: 800 });
  const bar = page.getByRole('navigation', { name: 'Main' });
  await textOf(bar).toMatch(/^Skills\s+Stacks\s+Agents\s+Chat\s+More$/);
  expect((await bar.boundingBox()).height).toBeLessThan(70);
  expect(await link(bar, 'Stacks').getAttribute('aria-current')).toBe('page');
  await button(bar, 'More').click();
  await button(dialog(page), 'Account').waitFor();
  await page.screenshot({ path: 'e2e/screenshots/more.phone.en.light.png' });
  await link(dialog(page), 'Settings').click();
  await page.getByRole('heading', { name: 'Settings' }).waitFor();
  expect([await dialog(page).count(), await button(bar, 'More').getAttribute('aria-current')]).toEqual([0, 'true']);
});
