import { afterEach, expect, it } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const call = (...args) => kit.hub.admin.call(...args);
const [MANIFEST, PROFILE] = ['references/manifest.json', 'references/injection_profile.json'];
const OWN = 'shop-knowledge-injection';
const own = (extra = '') => skillMd(OWN, { extra });
const profile = (skills) => JSON.stringify({ skills });
const visible = async (agent) => (await agent.context()).skills.flatMap(({ name, visible }) => (visible ? name : []));

afterEach(async () => {
  for (const { id } of await call('proposalList')) await call('proposalReject', { id });
  await call('agentDelete', { ids: (await call('agentList', {})).map(({ id }) => id) });
});

/** A trusted writer whose skill has these files, and the agent `clerk`, whose app is bound to that skill. */
async function scene(files = {}, { rules = '', picks = [] } = {}) {
  await call('skillCreate', { name: 'rules', content: skillMd('rules', { extra: rules }) });
  const writer = await kit.agent({ name: 'writer', skills: [], tools: ['skill_manage'], autoApprove: true });
  const manage = (action, args) => writer.tool('skill_manage', { action, name: OWN, ...args });
  const { proposalId } = await manage('create', { content: own() });
  await call('proposalApprove', { id: proposalId ?? (await call('proposalList'))[0].id });
  const edits = Object.entries(files).map(([path, content]) => ({ path, content }));
  if (edits.length) await call('skillSave', { name: OWN, edits });
  return { writer, manage, clerk: await kit.agent({ name: 'clerk', app: 'shop', skills: picks }) };
}

const write = (file_path, content) => ['write_file', { file_path, content }];
const edit = (extra) => ['edit', { content: own(extra) }];
const HIDDEN = { rules: 'inject_to: [clerk]' };
const KEPT_OUT = { [PROFILE]: profile({ rules: { inject_to: [] } }) };

it.each(
  [
    ['inject_to in the frontmatter', edit('inject_to: [clerk]'), OWN],
    ['inject_to under metadata', edit('metadata: { inject_to: Clerk }'), OWN],
    ['inject_to in the manifest', write(MANIFEST, '{"inject_to": "clerk"}'), OWN],
    ['depends_on in the frontmatter', edit('depends_on: [rules]'), 'rules', {}, { picks: [OWN] }],
    ['dependencies in the manifest', write(MANIFEST, '{"dependencies": ["rules"]}'), 'rules', {}, { picks: [OWN] }],
    ['a new profile', write(PROFILE, profile({ rules: { inject_to: ['clerk'] } })), 'rules'],
    ['an agent added to an entry', write(PROFILE, profile({ rules: { inject_to: ['clerk'] } })), 'rules', KEPT_OUT],
    [
      'removing a key that hid the manifest',
      edit(),
      OWN,
      { 'SKILL.md': own('inject_to: []'), [MANIFEST]: '{"inject_to": ["clerk"]}' },
    ],
    [
      'repairing the manifest',
      write(MANIFEST, '{"inject_to": ["clerk"]}'),
      OWN,
      { [MANIFEST]: '{"inject_to": ["clerk"' },
    ],
    ['removing an entry', write(PROFILE, profile({})), 'rules', KEPT_OUT, HIDDEN],
    ['breaking the profile', write(PROFILE, '{'), 'rules', KEPT_OUT, HIDDEN],
    ['removing the profile', ['remove_file', { file_path: PROFILE }], 'rules', KEPT_OUT, HIDDEN],
    ["deleting the profile's skill", ['delete', {}], 'rules', KEPT_OUT, HIDDEN],
    [
      'lifting a gate',
      edit('inject_to: [clerk]'),
      OWN,
      { 'SKILL.md': own('inject_to: [clerk]\nmetadata: { hermes: { requires_tools: [skill_manage] } }') },
    ],
  ].map(([route, action, gained, files, more]) => ({ route, action, gained, files, more })),
)('gives another agent nothing by $route until an admin approves', async ({ action, gained, files, more }) => {
  const { manage, clerk } = await scene(files, more);
  expect((await manage(...action)).text).toMatch(/waits for an admin's approval, because/);
  expect(await visible(clerk)).not.toContain(gained);
  expect((await clerk.context()).systemPrompt).not.toContain(`Body of ${gained}.`);

  const [{ id }] = await call('proposalList');
  expect((await call('proposalInfo', { id })).widening).toContainEqual({
    kind: expect.stringMatching(/^agent-/),
    subject: 'clerk',
    names: [gained],
  });
  await call('proposalApprove', { id });
  expect(await visible(clerk)).toContain(gained);
});

it('holds any change to a profile, and a harmless write on top of one that waits', async () => {
  const { manage } = await scene(KEPT_OUT);
  expect((await manage(...write(PROFILE, `// Tidied\n${KEPT_OUT[PROFILE]}`))).text).toMatch(/waits/);
  expect((await manage(...write('notes.md', 'Harmless'))).text).toMatch(/waits/);
  expect(await kit.text(OWN, PROFILE)).toBe(KEPT_OUT[PROFILE]);
});

it('still lets a trusted agent reword its skill, and narrow its reach', async () => {
  const { manage, clerk } = await scene({ 'SKILL.md': own('inject_to: [clerk]\ndepends_on: [rules]') });
  await manage('patch', { old_string: 'Body of', new_string: 'Text of' });
  expect((await clerk.context()).systemPrompt).toContain(`Text of ${OWN}.`);
  await manage(...edit('inject_to: [CLERK]'));
  expect([await visible(clerk), await call('proposalList')]).toEqual([[OWN], []]);
});

it('shows the gap that a new skill fills, and what its author gains by it', async () => {
  const { writer, manage, clerk } = await scene({ [PROFILE]: profile({ later: { inject_to: ['clerk'] } }) });
  await manage('create', { name: 'later', content: skillMd('later', { extra: 'depends_on: [rules]' }) });
  const [{ id }] = await call('proposalList');
  expect((await call('proposalInfo', { id })).widening).toEqual([
    { kind: 'depends-on', subject: 'later', names: ['rules'] },
    { kind: 'fills-profile', subject: 'later', names: [OWN] },
    { kind: 'agent-prompt', subject: 'clerk', names: ['rules', 'later'] },
    { kind: 'agent-reads', subject: 'writer', names: ['rules'] },
  ]);
  expect([await visible(clerk), await visible(writer)]).toEqual([[], [OWN]]);
  await call('proposalApprove', { id });
  expect((await visible(clerk)).sort()).toEqual(['later', 'rules']);
});

it("lets no later skill of the profile's name take the app over", async () => {
  const { clerk } = await scene(KEPT_OUT);
  await call('skillUninstall', { name: OWN });
  await kit.install(kit.repo({ 'SKILL.md': own(), [PROFILE]: profile({ rules: { inject_to: ['clerk'] } }) }).url);
  expect([await kit.names(), await visible(clerk)]).toEqual([['rules', OWN], []]);
});
