import { expect, it } from 'vitest';
import { CHART, PDF, skillThat, TWO_STEPS, useBuilder } from '@skillhub/testkit/use-builder';

const kit = useBuilder();
const wants = (kind, name) => ({ extra: `metadata:\n  install:\n    - { kind: ${kind}, package: "${name}" }` });
const licensed = (name) => ({ extra: `license: ${name}` });
const says = (body) => ({ body });

it.each([
  ['instruction', 'contradict', true, says('Always use metric units.'), says('**Never** use metric units.')],
  ['instruction', 'contradict', true, says('不要使用表情符号。'), says('必须使用表情符号。')],
  ['resource', 'same-file', true, says('Save the plan to `PLAN.md`.'), says('Write `./PLAN.md` at the end.')],
  ['resource', 'same-port', false, says('Run `serve --port 8000`.'), says('Run `python -m http.server 8000`.')],
  ['dependency', 'versions-clash', false, wants('uv', 'NumPy>=1.20,<2'), wants('uv', 'numpy~=2.1')],
  ['dependency', 'versions-clash', false, wants('node', 'd3@^6'), wants('node', 'd3@7.1.0')],
  ['compliance', 'licences-differ', true, licensed('GPL-3.0'), licensed('Proprietary')],
  ['compliance', 'licences-differ', false, licensed('GPL-3.0'), licensed('MIT')],
])('computes a conflict of %s: %s (%#)', async (kind, code, open, first, second) => {
  await kit.library(skillThat(...PDF, first), skillThat(...CHART, second));
  const { conflicts } = await kit.recommend(TWO_STEPS);
  expect(conflicts).toMatchObject([{ kind, by: 'server', open, reason: { code, params: { a: PDF[0], b: CHART[0] } } }]);
  expect(conflicts[0].resolution.text).toMatch(/\w/);
});

it.each([
  [says('Always use metric units.'), says('Never use imperial units.')],
  [says('Always delete old drafts.'), says('Never delete old drafts without asking.')],
  [says('Save it to `output.csv`.'), says('Save it to `output.csv`.')],
  [wants('uv', 'numpy>=1.20'), wants('uv', 'numpy==2.1.*')],
  [licensed('Apache-2.0'), licensed('MIT')],
])('sees none where skills agree (%#)', async (first, second) => {
  await kit.library(skillThat(...PDF, first), skillThat(...CHART, second));
  expect(await kit.recommend(TWO_STEPS)).toMatchObject({ picks: [PDF[0], CHART[0]], conflicts: [] });
});

it('finds one name with two origins', async () => {
  await kit.library(skillThat(PDF[0], 'Plans sourdough baking.'));
  await kit.outside(skillThat(...PDF));
  expect((await kit.recommend(TWO_STEPS)).conflicts).toMatchObject([{ kind: 'identity', open: true }]);
});

it('finds descriptions that compete, and lets the routes settle it', async () => {
  const shared = 'Works on scanned supplier invoices, receipts and bank statements for the quarterly audit.';
  await kit.library(skillThat(PDF[0], `${PDF[1]} ${shared}`), skillThat(CHART[0], `${CHART[1]} ${shared}`));
  expect((await kit.recommend(TWO_STEPS)).conflicts).toMatchObject([
    { kind: 'activation', remedy: 'one-primary', open: false },
  ]);
});

it("finds an output that does not fit the next step's input", async () => {
  await kit.library(skillThat(...PDF), skillThat(...CHART));
  const [first, second] = TWO_STEPS.split('\n');
  const between = async (output, input) =>
    (
      await kit.recommend([
        { title: first, output },
        { title: second, input },
      ])
    ).conflicts;
  expect(await between('a CSV file', 'JSON')).toMatchObject([
    { kind: 'data-format', resolution: { text: 'Add a step that turns CSV into JSON.' } },
  ]);
  expect(await between('a CSV file', 'CSV or JSON')).toEqual([]);
});

it('finds a helper that wants more access than its step', async () => {
  await kit.library(
    skillThat(...PDF),
    skillThat(...CHART, { extra: 'metadata:\n  openclaw:\n    primaryEnv: PLOT_TOKEN' }),
  );
  expect((await kit.recommend(`${TWO_STEPS} (optional)`)).conflicts).toMatchObject([
    { kind: 'permission', remedy: 'leave-out', open: true, reason: { params: { wants: 'PLOT_TOKEN' } } },
  ]);
});
