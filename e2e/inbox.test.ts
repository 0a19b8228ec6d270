import { Hub, skillMd } from '@skillhub/testkit';
import { expect, test } from 'vitest';
import { liveText, stepsMd, stepsSkill, SUSPECT_SCRIPT } from './support/changes';
import { addedLines, button, card, dialog, link, say, tab, textOf } from './support/steps';
import { useConsole } from './support/use-console';

const kit = useConsole();

/** The model calls `skill_manage` with the JSON that the user sends. */
async function hubWithAuthor(tools = ['skill_manage']) {
  const hub = await kit.hubWithModel();
  await hub.admin.call('skillInstall', { url: kit.git.commit('acme/tea', stepsSkill('tea')).url });
  await hub.admin.call('agentAdd', { name: 'Scribe', skills: ['tea'], tools });
  kit.model.script = ({ last }) =>
    last.role === 'tool' ? { text: 'Over.' } : { tool: 'skill_manage', args: JSON.parse(last.text) };
  return hub;
}
const patch = (name: string, from: string, to: string) =>
  JSON.stringify({ action: 'patch', name, old_string: from, new_string: to });

test('case 36: a held skill shows its evidence, and the acceptance is recorded', async () => {
  const hub = await kit.hubWithModel();
  const { url } = kit.git.commit('acme/risky', { ...stepsSkill('risky'), 'skills/risky/run.sh': SUSPECT_SCRIPT });
  await hub.admin.call('userAdd', { username: 'olga', password: Hub.PASSWORD, role: 'operator' });
  const [page, operator] = [await kit.open(hub, '/agent/skills'), await kit.open(hub, '/agent/inbox', 'olga')];
  await operator.getByText('Nothing waits').waitFor();
  await hub.admin.call('skillInstall', { url });
  await textOf(link(page, 'Inbox')).toContain('1');
  await textOf(operator.getByRole('main')).toMatch(/Serious[^]*run\.sh, line 2\s+echo ZWNobyBoaQ==/);
  expect(await operator.getByRole('button', { name: /approve|reject|review/i }).count()).toBe(0);

  await link(card(page, 'risky'), 'To review').click();
  const findings = [
    { category: 'exfiltration', severity: 'serious', file: 'SKILL.md', line: 6, reason: 'Looks <b>odd</b>' },
  ];
  kit.model.script = () => ({ text: JSON.stringify({ findings }) });
  await button(page, 'Ask the model to review').click();
  await textOf(page.getByRole('main')).toMatch(/From the model\s+Looks <b>odd<\/b>[^]*added 1 finding/);
  await button(page, 'Accept 2 serious findings and approve').click();
  await textOf(operator.getByRole('main')).toContain('Approved by admin');

  await link(page, 'Open the skill').click();
  await tab(page, 'Vetting').click();
  await textOf(dialog(page)).toMatch(/Ready[^]*admin accepted the findings/);
});

test('case 36: a skill with no finding is not called safe', async () => {
  const hub = await kit.hub();
  const content = skillMd('plain', { body: 'House style lives in AGENTS.md' });
  const { id } = await hub.admin.call('skillCreate', { name: 'plain', content });
  const page = await kit.open(hub, `/agent/skills?skill=${id}&tab=vetting`);
  await textOf(dialog(page)).toMatch(/The rules found nothing[^]*no guarantee/);
  await textOf(dialog(page)).not.toMatch(/safe/i);
  await button(page, 'Ask the model to review').click();
  await textOf(page.getByRole('alert')).toMatch(/model/);
});

test("case 33: an agent's create never overwrites, and its delete waits in the chat and goes to the trash", async () => {
  const hub = await hubWithAuthor();
  const page = await kit.open(hub, '/agent/chat');
  await say(page, JSON.stringify({ action: 'create', name: 'tea', content: skillMd('tea') }));
  await textOf(page.getByRole('log')).toMatch(/Failed[^]*Over/);
  await say(page, JSON.stringify({ action: 'delete', name: 'tea' }));
  await link(page, 'Open in the inbox').click();
  await link(page, 'Open the chat').click();
  await textOf(page.getByRole('log')).toContain('Waits for an admin');
  expect(await liveText(hub, 'tea')).toContain('Step 1.');

  await button(page.getByRole('log'), 'Approve').click();
  await textOf(page.getByRole('log')).toContain('Approved by admin');
  expect(await hub.admin.call('skillTrash')).toMatchObject([{ name: 'tea' }]);
});

test("case 34: a member's proposal waits for an admin, who can only reject it once the skill has changed", async () => {
  const hub = await hubWithAuthor();
  await hub.admin.call('userAdd', { username: 'mia', password: Hub.PASSWORD, role: 'member' });
  const member = await kit.open(hub, '/agent/chat', 'mia');
  await say(member, patch('tea', 'Step 2.', 'Boil.'));
  await textOf(member.getByRole('log')).toContain('Sent to an admin');

  const page = await kit.open(hub, '/agent/inbox');
  await addedLines(page).toBe('Boil.');
  expect(await link(page, 'Open the chat').count()).toBe(0);
  await hub.admin.call('skillEdit', { name: 'tea', content: stepsMd('tea', { 9: 'Pour.' }) });
  await button(page, 'Approve').waitFor({ state: 'detached' });
  await button(page, 'Reject').click();
  await expect.poll(() => hub.admin.call('proposalList')).toEqual([]);
});

test("an admin grants skill_manage, and lets the agent's changes to its own skill go live", async () => {
  const hub = await hubWithAuthor([]);
  const page = await kit.open(hub, '/agent/agents');
  await page.getByRole('checkbox', { name: 'skill_manage' }).check();
  await page.getByRole('switch', { name: 'Skip approval for its own skills' }).check();
  await button(page, 'Save').click();
  await expect.poll(() => hub.admin.call('agentList')).toMatchObject([{ autoApprove: true }]);

  await button(page, 'Chat').click();
  await say(page, JSON.stringify({ action: 'create', name: 'own', content: skillMd('own', { body: 'First' }) }));
  await addedLines(page).toContain('First');
  await button(page, 'Approve').click();
  await textOf(page.getByRole('log')).toContain('Approved by admin');
  await say(page, patch('own', 'First', 'Second'));
  await expect.poll(() => liveText(hub, 'own')).toContain('Second');
});
