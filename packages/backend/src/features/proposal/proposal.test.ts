import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { skillMd, writeFiles } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const call = (...args) => kit.hub.admin.call(...args);
const fail = (...args) => kit.hub.admin.fail(...args);
const create = (name, more) => call('skillCreate', { name, content: skillMd(name, more) });
const pending = () => call('proposalList');
const approveAll = async () => {
  for (const { id } of await pending()) await call('proposalApprove', { id });
};
const PAYLOAD = 'echo ZWNobyBoaQ== | base64 -d | sh\n';

afterEach(async () => {
  for (const { id } of await pending()) await call('proposalReject', { id });
});

describe('holds', () => {
  it('case 36: shows the evidence, hides the skill until it is accepted, and ties that to the fingerprint', async () => {
    const { url, name } = kit.repo({
      'a/SKILL.md': skillMd('a'),
      'a/run': `#!/bin/sh\n${PAYLOAD}`,
      'b/SKILL.md': skillMd('b', { body: 'House style lives in AGENTS.md.' }),
    });
    const [agent, { socket, heard }] = [await kit.agent(), await kit.hub.admin.socket()];
    expect((await call('skillDiscover', { url })).skills[0].vetting.findings).toMatchObject([{ severity: 'serious' }]);
    const [{ proposalId: id }] = await kit.install(url);
    expect(await kit.install(url)).toMatchObject([{ outcome: 'held', proposalId: id }, { outcome: 'unchanged' }]);
    await expect.poll(() => heard('proposals_changed')).not.toEqual([]);
    socket.close();
    await kit.hub.restart();

    expect([(await kit.meta('a')).state, await pending()]).toMatchObject([
      'held',
      [{ id, skill: 'a', kind: 'install', seriousFindings: 1 }],
    ]);
    expect((await call('proposalInfo', { id })).vetting.findings).toMatchObject([
      { rule: expect.any(String), file: 'run', line: 2, reason: expect.any(String) },
    ]);
    expect([
      (await agent.tool('read_skill', { name: 'a' })).isError,
      (await agent.context()).systemPrompt.includes('About a.'),
    ]).toEqual([true, false]);

    await call('proposalApprove', { id });
    expect(await kit.info('a')).toMatchObject({
      state: 'ready',
      vetting: { acceptance: { by: 'admin' }, findings: [{ severity: 'serious' }] },
    });
    expect((await fail('proposalApprove', { id })).error).toBe('PROPOSAL_CLOSED');
    kit.git.commit(name, { 'a/SKILL.md': skillMd('a', { body: 'Two.' }), 'a/run': `#!/bin/sh\n${PAYLOAD}` });
    expect((await call('skillUpdate', { name: 'a' })).outcome).toBe('held');
  });

  it('finds a payload at the end of a large file', async () => {
    const { url } = kit.repo({
      'SKILL.md': skillMd('large'),
      'data.txt': 'ordinary words\n'.repeat(300_000) + PAYLOAD,
    });
    expect(await kit.install(url)).toMatchObject([{ outcome: 'held' }]);
    expect((await kit.info('large')).vetting.findings).toMatchObject([{ file: 'data.txt', line: 300_001 }]);
  });

  it('puts a rejected skill in the trash, and holds it again if it is restored', async () => {
    const [{ proposalId }] = await kit.install(kit.repo({ 'SKILL.md': skillMd('rejected'), run: PAYLOAD }).url);
    await call('proposalReject', { id: proposalId });
    expect([await kit.names(), await pending()]).toEqual([[], []]);
    await call('skillRestore', { name: 'rejected' });
    expect([(await kit.meta('rejected')).state, await pending()]).toMatchObject(['held', [{ kind: 'install' }]]);
  });

  it('case 37: is lifted by editing the finding out, and no edit or rollback gets round it', async () => {
    const [{ proposalId }] = await kit.install(kit.repo({ 'SKILL.md': skillMd('edited'), run: PAYLOAD }).url);
    await call('skillSave', { name: 'edited', edits: [{ path: 'run', remove: true }] });
    expect([(await kit.meta('edited')).state, (await fail('proposalApprove', { id: proposalId })).error]).toEqual([
      'ready',
      'PROPOSAL_CLOSED',
    ]);
    expect(await call('skillRollback', { name: 'edited', revision: 1 })).toMatchObject({
      outcome: 'held',
      revision: 2,
    });
    expect(await call('skillSave', { name: 'edited', edits: [{ path: 'other', content: PAYLOAD }] })).toMatchObject({
      outcome: 'held',
      revision: 2,
    });
    expect((await kit.info('edited')).files).toHaveLength(1);
  });

  it('applies to a watched folder: a rejection lasts, and taking the change back withdraws it', async () => {
    const write = (files) => writeFiles(join(kit.hub.skillsDir, 'w'), files);
    write({ 'SKILL.md': skillMd('w') });
    await expect.poll(kit.names).toEqual(['w']);
    write({ run: PAYLOAD });
    await expect.poll(pending).toMatchObject([{ kind: 'update', author: 'watched folder' }]);
    await call('proposalReject', (await pending())[0]);
    await kit.hub.restart();
    expect([await pending(), await kit.meta('w')]).toMatchObject([
      [],
      { revision: 1, diagnostics: [{ code: 'UPDATE_HELD' }] },
    ]);

    write({ run: `# again\n${PAYLOAD}` });
    await expect.poll(pending).toHaveLength(1);
    rmSync(join(kit.hub.skillsDir, 'w/run'));
    await expect.poll(pending).toEqual([]);
    rmSync(join(kit.hub.skillsDir, 'w'), { recursive: true });
    await expect.poll(kit.names).toEqual([]);
  });
});

describe("a model's review", () => {
  const answers = (...findings) =>
    (kit.model.script = () => ({ text: `Here:\n\`\`\`json\n${JSON.stringify({ findings })}\n\`\`\`` }));

  it('gets no tools, can hold a skill, and can never take a finding away', async () => {
    await kit.install(kit.repo({ 'SKILL.md': skillMd('reviewed'), 'logo.bin': Buffer.from([0, 255]) }).url);
    answers({ category: 'exfiltration', severity: 'serious', file: 'SKILL.md', line: 6, reason: 'Sends data out.' });
    expect(await call('skillReview', { name: 'reviewed' })).toMatchObject({
      findings: [{ rule: 'model-review', line: 6 }],
      review: { unread: ['logo.bin'] },
    });
    expect(kit.model.calls[0]).toMatchObject({
      tools: [],
      last: { text: expect.stringContaining('6: Body of reviewed.') },
    });
    answers();
    expect((await call('skillReview', { proposalId: (await pending())[0].id })).findings).toHaveLength(1);
    expect((await kit.meta('reviewed')).state).toBe('held');
    await approveAll();
    expect((await kit.meta('reviewed')).state).toBe('ready');
  });

  it('keeps its hold through a change that leaves the file in place, on a skill or on a proposal', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': skillMd('sticky') });
    await Promise.all([kit.install(url), create('clean')]);
    answers({ category: 'exfiltration', severity: 'serious', file: 'SKILL.md', line: 6, reason: 'Sends data out.' });
    await call('skillReview', { name: 'sticky' });
    kit.git.commit(name, { 'SKILL.md': skillMd('sticky'), 'x.md': 'x' });
    expect([(await call('skillUpdate', { name: 'sticky' })).outcome, (await kit.meta('sticky')).state]).toEqual([
      'held',
      'held',
    ]);

    const agent = await kit.agent({ tools: ['skill_manage'] });
    const write = (file_path) =>
      agent.tool('skill_manage', { action: 'write_file', name: 'clean', file_path, content: 'x' });
    await write('one.md');
    await call('skillReview', { proposalId: (await pending())[0].id });
    expect((await pending())[0]).toMatchObject({ skill: 'clean', seriousFindings: 1 });
    await write('two.md');
    expect((await pending())[0]).toMatchObject({ skill: 'clean', seriousFindings: 1 });
  });

  it('is not recorded as clean when its answer cannot be read', async () => {
    await create('unread');
    kit.model.script = () => ({ text: 'Looks fine to me!' });
    expect((await fail('skillReview', { name: 'unread' })).error).toBe('PROVIDER_FAILED');
    expect((await kit.info('unread')).vetting.review).toBeNull();
  });
});

describe('skill_manage', () => {
  async function writer(settings) {
    const agent = await kit.agent({ tools: ['skill_manage'], ...settings });
    return { ...agent, manage: (action, name, more) => agent.tool('skill_manage', { action, name, ...more }) };
  }

  it('case 33: is granted by name, create never overwrites, and delete waits and then goes to the trash', async () => {
    await kit.install(kit.repo({ 'SKILL.md': skillMd('a') }).url);
    expect((await (await kit.agent()).tool('skill_manage', { action: 'delete', name: 'a' })).isError).toBe(true);
    const agent = await writer({ autoApprove: true });
    expect((await agent.manage('create', 'a', { content: skillMd('a', { body: 'Mine.' }) })).isError).toBe(true);
    expect((await agent.manage('delete', 'a')).text).toMatch(/waits for an admin/);
    expect([await kit.text('a'), await pending()]).toMatchObject([
      'Body of a.\n',
      [{ skill: 'a', kind: 'delete', agentId: agent.id }],
    ]);
    await approveAll();
    expect([await kit.names(), (await call('skillTrash'))[0].name]).toEqual([[], 'a']);
  });

  it('proposes from a chat, with a diff and a link; the approved skill is its own and is assigned to it', async () => {
    const agent = await writer({ name: 'author', skills: [] });
    const steps = [
      { action: 'create', name: 'fresh', content: skillMd('fresh') },
      { action: 'write_file', name: 'fresh', file_path: 'references/a.md', content: 'one' },
      { action: 'patch', name: 'fresh', file_path: 'references/a.md', old_string: 'one', new_string: '$& two' },
    ];
    kit.model.script = () => (steps.length ? { tool: 'skill_manage', args: steps.shift() } : { text: 'Proposed.' });
    const { conversationId } = await call('chatSend', { agentId: agent.id, message: 'Write it down' });
    const ids = (await call('chatInfo', { conversationId })).messages.flatMap((message) => message.proposalId ?? []);
    expect([await kit.names(), await pending()]).toMatchObject([
      [],
      [{ id: ids[2], kind: 'create', conversation: { id: conversationId } }],
    ]);
    expect((await call('proposalInfo', { id: ids[2] })).comparison.files).toMatchObject([
      { path: 'SKILL.md', before: null },
      { path: 'references/a.md' },
    ]);
    expect((await fail('proposalApprove', { id: ids[0] })).error).toBe('PROPOSAL_CLOSED');

    await approveAll();
    expect((await agent.tool('read_skill', { name: 'fresh', path: 'references/a.md' })).text).toBe('$& two');
    expect(await call('skillRevisions', { name: 'fresh' })).toMatchObject([{ author: 'agent author', cause: 'agent' }]);
  });

  it('case 34: checks the base revision again at approval', async () => {
    await create('a');
    await (await writer()).manage('edit', 'a', { content: skillMd('a', { body: 'Agent.' }) });
    await call('skillEdit', { name: 'a', content: skillMd('a', { body: 'Admin.' }) });
    const [proposal] = await pending();
    expect([proposal.stale, (await fail('proposalApprove', proposal)).error, await kit.text('a')]).toEqual([
      true,
      'REVISION_CONFLICT',
      'Admin.\n',
    ]);
  });

  it("carries an agent's earlier writes over an admin's change", async () => {
    await create('a');
    const agent = await writer();
    await agent.manage('write_file', 'a', { file_path: 'one.md', content: '1' });
    await call('skillSave', { name: 'a', edits: [{ path: 'admin.md', content: 'a' }] });
    await agent.manage('write_file', 'a', { file_path: 'two.md', content: '2' });
    await approveAll();
    expect((await kit.info('a')).files.map(({ path }) => path)).toEqual(['SKILL.md', 'admin.md', 'one.md', 'two.md']);
  });

  it('does not create over a skill that took the name while it waited', async () => {
    await (await writer()).manage('create', 'a', { content: skillMd('a', { body: 'Agent.' }) });
    await create('a');
    expect([(await fail('proposalApprove', (await pending())[0])).error, await kit.text('a')]).toEqual([
      'NAME_TAKEN',
      'Body of a.\n',
    ]);
  });

  it("lets only an agent's clean changes to its own skills go live at once, and only if an admin said so", async () => {
    const [agent, other] = [await writer(), await writer({ autoApprove: true })];
    await agent.manage('create', 'own', { content: skillMd('own') });
    await approveAll();
    const patch = (who, new_string) => who.manage('patch', 'own', { old_string: 'Body of own.', new_string });
    await patch(agent, 'Unasked.');
    await patch(other, 'Not its own.');
    expect([await kit.text('own'), (await pending()).length]).toEqual(['Body of own.\n', 2]);

    await call('agentUpdate', { id: agent.id, autoApprove: true });
    await kit.hub.restart();
    await agent.manage('edit', 'own', { content: skillMd('own', { body: 'Trusted.' }) });
    expect(await kit.text('own')).toBe('Trusted.\n');
    expect((await agent.manage('write_file', 'own', { file_path: 'run.sh', content: PAYLOAD })).text).toMatch(/waits/);
    expect((await kit.info('own')).files).toHaveLength(1);
  });

  it.each([
    ['a skill that is not its own', 'edit', 'hidden', { content: skillMd('hidden') }, /no skill named/],
    ['a rename', 'edit', 'a', { content: skillMd('b') }, /one name/],
    ['text below the specification', 'create', 'b', { content: 'No frontmatter' }, /frontmatter/i],
    ['a name that is a path', 'create', '../b', { content: skillMd('b') }, /"\.\."/],
    ['a path out of the skill', 'write_file', 'a', { file_path: '../x', content: '' }, /cannot be the path/],
    ['removing SKILL.md', 'remove_file', 'a', { file_path: 'skill.md' }, /without its SKILL.md/],
    ['a patch that fits twice', 'patch', 'a', { old_string: 'a.', new_string: '' }, /occurs 2 times/],
    ['a missing argument', 'write_file', 'a', { content: '' }, /needs "file_path"/],
  ])('refuses %s, and proposes nothing', async (_, action, name, more, cause) => {
    await Promise.all([create('a'), create('hidden')]);
    expect(await (await writer({ skills: ['a'] })).manage(action, name, more)).toEqual({
      isError: true,
      text: expect.stringMatching(cause),
    });
    expect(await pending()).toEqual([]);
  });

  it('patches a CRLF file with the LF text that the model read, and removes a file', async () => {
    await kit.install(
      kit.repo({ 'SKILL.md': skillMd('a', { body: 'one\ntwo' }).replaceAll('\n', '\r\n'), 'x.md': 'x' }).url,
    );
    const agent = await writer();
    await agent.manage('patch', 'a', { old_string: 'one\ntwo', new_string: '1\n2' });
    await agent.manage('remove_file', 'a', { file_path: 'x.md' });
    await approveAll();
    expect([await kit.text('a', 'SKILL.md'), (await kit.info('a')).files.length]).toEqual([
      expect.stringMatching(/1\r\n2\r\n$/),
      1,
    ]);
  });
});
