import type { Hub, ModelScript } from '@skillhub/testkit';
import { CHART, PDF, skillThat } from '@skillhub/testkit/use-builder';
import type { Page } from 'playwright-core';
import { followsPlan } from './stacks';
import { button, field } from './steps';
import type { useConsole } from './use-console';

export const BUILDER = '/agent/stacks/new';
export const GOAL = 'Turn the monthly PDF invoices into a short report';
export const [EXTRACT, DRAW] = ['Extract tables from PDF files', 'Draw charts from the data'];

export const OFFERED = [
  skillThat(...PDF, {
    extra: 'license: MIT',
    body: 'Run `bash scripts/tables.sh FILE`.',
    files: { 'scripts/tables.sh': 'echo "usage: tables.sh FILE"\n' },
  }),
  skillThat(...CHART, { extra: 'license: MIT' }),
  skillThat('knitting', 'Writes knitting patterns for socks.'),
];

/** Commits the skills to a repository of this hub's own, and has the hub read it. */
export async function subscribe(kit: ReturnType<typeof useConsole>, hub: Hub, skills = OFFERED) {
  const { url } = kit.git.commit(`acme/skills-${new URL(hub.url).port}`, Object.assign({}, ...skills));
  const known = await hub.admin.call('outsideSources');
  await (known.length > 0 ? hub.admin.call('outsideRefresh', {}) : hub.admin.call('outsideSubscribe', { url }));
}

/** Proposes the steps, gives the judgement, and in chat reads what the plan lists. */
export const architect =
  (steps: object[], judgement: object = { picks: [] }, questions: string[] = []): ModelScript =>
  (call) => {
    if (call.tools.length > 0) return followsPlan()(call);
    return { text: JSON.stringify('skills' in JSON.parse(call.last.text) ? judgement : { steps, questions }) };
  };

/** From the goal's page to the recommendation, on a hub without a model. */
export async function typeSteps(page: Page, ...steps: string[]) {
  await field(page, 'Goal').fill(GOAL);
  await button(page, 'Continue').click();
  for (const [at, step] of steps.entries()) {
    await field(page, `Step ${at + 1}`).fill(step);
    await page.keyboard.press('Enter');
  }
  await button(page, 'Find skills').click();
  await button(page, 'Technical details').waitFor();
}

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
