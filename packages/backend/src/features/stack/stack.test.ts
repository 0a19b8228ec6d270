import { describe, expect, it } from 'vitest';
import { api, LIMITS } from '@skillhub/contract';
import { skillMd } from '@skillhub/testkit';
import { OFFICE, REPORT, STACK_SKILLS, TRANSLATE, useStack } from '@skillhub/testkit/use-stack';

const kit = useStack();
const call = (name, input?) => kit.hub.admin.call(name, input);
const fail = (name, input) => kit.hub.admin.fail(name, input);

describe('a stack', () => {
  it('is kept through a restart, and each change is audited', async () => {
    const { id, info } = await kit.office({ name: '办公 Office 📎' });
    const agent = await kit.agent({ skills: [], stackId: id });
    await call('stackUpdate', { id, skills: [...OFFICE.skills, 'GLOSSARY'], outsideSearch: 'never' });
    const { recall, ...before } = await info();
    expect(before).toMatchObject({ revision: 2, skills: [...OFFICE.skills, 'glossary'], routes: OFFICE.routes });
    await kit.hub.restart();
    expect(await info()).toMatchObject(before);
    expect((await agent.tool('read_skill', { name: 'glossary' })).isError).toBe(false);

    await call('stackDelete', { id, detach: true });
    const { list } = await call('auditPage', { keyWord: '办公' });
    expect(list.map(({ action }) => action)).toEqual(['stack.delete', 'stack.update', 'stack.add']);
    expect(list[1].detail).toContain('skills: +glossary');
    await kit.hub.restart();
    expect(await call('agentInfo', { id: agent.id })).toMatchObject({ stackId: null });
  });

  it('lets one of two edits of the same revision through', async () => {
    const { id } = await kit.office();
    const edits = ['One', 'Two'].map((name) => kit.hub.admin.attempt('stackUpdate', { id, baseRevision: 1, name }));
    expect((await Promise.all(edits)).map(({ error }) => error).sort()).toEqual(['REVISION_CONFLICT', undefined]);
  });

  it('refuses a route whose skill is not active, a taken name, a blank intent and too much', async () => {
    const { id, info } = await kit.office();
    expect((await fail('stackUpdate', { id, skills: ['reporter'] })).message).toContain('"proofreader"');
    expect(await fail('stackAdd', { name: ' OFFICE ', skills: [] })).toMatchObject({ error: 'NAME_TAKEN' });
    const route = { intent: ' \n', primary: 'reporter' };
    expect((await fail('stackUpdate', { id, routes: [route] })).message).toContain('must not be blank');
    const routes = Array(LIMITS.stackRoutes + 1).fill({ ...route, intent: 'x' });
    expect((await fail('stackUpdate', { id, routes })).message).toContain(String(LIMITS.stackRoutes));
    const wordy = routes.slice(1).map((one) => ({ ...one, examples: ['字'.repeat(LIMITS.routeChars)] }));
    expect(await fail('stackUpdate', { id, routes: wordy })).toMatchObject({ error: 'TOO_LARGE' });
    expect(await info()).toMatchObject({ revision: 1 });
  });

  it('follows a renamed skill, and not a stranger that takes the old name', async () => {
    await kit.create('old-name');
    const { info, gate } = await kit.office({
      skills: ['old-name'],
      routes: [{ intent: REPORT, primary: 'old-name' }],
    });
    await call('skillEdit', { name: 'old-name', content: skillMd('new-name') });
    await kit.create('old-name');
    expect(await info()).toMatchObject({ skills: ['new-name'], routes: [{ primary: 'new-name' }] });
    expect((await gate(REPORT)).plan).toMatchObject([{ name: 'new-name' }]);
  });
});

describe("an agent's stack", () => {
  it('gives it the active skills and their dependencies, says so, and takes them away at once', async () => {
    const { id } = await kit.office();
    const agent = await kit.agent({ skills: [], stackId: id });
    const access = async () => Object.fromEntries((await agent.context()).skills.map((one) => [one.name, one]));
    expect(await access()).toMatchObject({
      reporter: { visible: true, via: 'stack', reason: expect.stringContaining('the stack "Office"') },
      charts: { visible: true, via: 'dependency' },
      glossary: { visible: false },
    });
    const why = await call('whySkill', { skillId: (await kit.meta('reporter')).id, agentId: agent.id });
    expect(JSON.stringify(why)).toContain('"stack":"Office"');
    await call('stackUpdate', { id, skills: ['translator'], routes: [] });
    expect((await agent.tool('read_skill', { name: 'reporter' })).isError).toBe(true);
    await call('agentUpdate', { id: agent.id, stackId: null });
    expect((await agent.context()).tools).toEqual([]);
  });

  it("brings its skills' secrets, for as long as the agent has it", async () => {
    await kit.create('keyed', { extra: 'metadata: {openclaw: {requires: {env: [API_KEY]}}}' });
    await call('skillSetSecret', { name: 'keyed', variable: 'API_KEY', value: 'wk-0123456789abcdef' });
    const { id } = await call('stackAdd', { name: 'Keyed', skills: ['keyed'] });
    const agent = await kit.agent({ skills: [], tools: ['bash'], stackId: id });
    const length = async () => (await agent.tool('bash', { command: 'echo "has ${#API_KEY}."' })).text;
    expect(await length()).toContain('has 19.');
    await call('stackDelete', { id, detach: true });
    expect(await length()).toContain('has 0.');
  });

  it('is named before it is deleted, and before one of its skills is uninstalled', async () => {
    const { id } = await kit.office();
    await kit.agent({ name: 'clerk', skills: [], stackId: id });
    expect(await fail('stackDelete', { id })).toMatchObject({
      error: 'STACK_IN_USE',
      message: expect.stringContaining('clerk'),
    });
    expect(await call('skillUsage', { names: ['translator', 'charts', 'glossary'] })).toMatchObject([
      { stacks: ['Office'], uses: [{ agent: 'clerk', via: 'stack' }] },
      { stacks: ['Office'] },
      { stacks: [] },
    ]);
    expect(await fail('agentAdd', { name: 'lost', stackId: id + 1 })).toMatchObject({ error: 'NOT_FOUND' });
  });
});

describe('a skill that is not installed', () => {
  const waiting = { skills: ['late'], routes: [{ intent: REPORT, primary: 'late' }] };

  it('is kept and reported, and takes its place when it arrives if no agent gains by that', async () => {
    const { id, missing } = await call('stackAdd', { name: 'Early', ...waiting });
    expect(missing).toEqual(['late']);
    await kit.agent({ skills: '*', stackId: id });
    expect((await call('stackInfo', { id })).problems).toMatchObject([{ name: 'late', code: 'missing' }]);
    await kit.create('late');
    expect(await call('stackGate', { id, intent: REPORT })).toMatchObject({ status: 'ready' });
  });

  it("waits for an admin's word where an agent would gain it, through any other edit", async () => {
    const { id, gate } = await kit.office(waiting);
    const agent = await kit.agent({ skills: [], stackId: id });
    await kit.create('late');
    await call('stackUpdate', { id, ...waiting, name: 'Edited' });
    expect(await gate(REPORT)).toMatchObject({ status: 'blocked', problems: [{ code: 'unconfirmed' }] });
    expect((await agent.tool('read_skill', { name: 'late' })).isError).toBe(true);
    await call('stackConfirm', { id, skill: 'late' });
    expect((await agent.tool('read_skill', { name: 'late' })).isError).toBe(false);
    expect(await fail('stackConfirm', { id, skill: 'late' })).toMatchObject({ error: 'VALIDATION' });
  });

  it('is never filled by what an agent wrote, without an admin', async () => {
    const { gate } = await kit.office(waiting);
    const author = await kit.agent({ tools: ['skill_manage'], autoApprove: true });
    await author.tool('skill_manage', { action: 'create', name: 'late', content: skillMd('late') });
    for (const { id } of await call('proposalList')) await call('proposalApprove', { id });
    expect((await gate(REPORT)).problems).toMatchObject([{ name: 'late', code: 'unconfirmed' }]);
  });

  it('comes back from the trash or from its own source, but not as a stranger of that name', async () => {
    const { id, url, gate } = await kit.office();
    await kit.agent({ skills: [], stackId: id });
    const statusAfter = async (bring) => {
      await call('skillUninstall', { name: 'translator' });
      expect((await gate(TRANSLATE)).problems).toMatchObject([{ name: 'translator', code: 'missing' }]);
      await bring();
      return (await gate(TRANSLATE)).status;
    };
    expect(await statusAfter(() => call('skillRestore', { name: 'translator' }))).toBe('ready');
    expect(await statusAfter(() => kit.install(url))).toBe('ready');
    const stranger = { ...STACK_SKILLS.translator, body: 'Something else.' };
    expect(await statusAfter(() => kit.create('translator', stranger))).toBe('blocked');
  });
});

describe('skill-stack.json', () => {
  const send = async (body, query = '') => {
    const request = { method: 'POST', headers: { authorization: kit.hub.admin.token }, body };
    return (await fetch(kit.hub.url + api.stackImport.path + query, request)).json();
  };

  it('comes out of an import as it went in, missing skills included', async () => {
    const { id } = await kit.office({ skills: [...OFFICE.skills, '缺失'], outsideSearch: 'never' });
    const file = await call('stackExport', { id });
    expect(JSON.parse(file)).toMatchObject({
      schema: 1,
      profile_name: 'Office',
      routing: { preference: 'profile-first', outside_search: 'never' },
    });
    expect(await send(file)).toMatchObject({ error: 'NAME_TAKEN' });
    expect(await send(file, '?name=Copy')).toMatchObject({ code: 1000 });
    await call('stackDelete', { id });
    const { data } = await send(file);
    expect(data).toMatchObject({ missing: ['缺失'], ignored: [] });
    expect(await call('stackExport', { id: data.id })).toEqual(file);
  });

  it('is refused whole when it is empty, too large or past a limit', async () => {
    expect((await send('')).message).toContain('Send skill-stack.json');
    expect(await send(' '.repeat(LIMITS.entryBytes + 1))).toMatchObject({ error: 'TOO_LARGE' });
    const active_skills = Array.from({ length: LIMITS.stackSkills + 1 }, (_, at) => `s${at}`);
    expect((await send(JSON.stringify({ profile_name: 'Big', active_skills }))).message).toMatch(
      /"active_skills".*500/,
    );
    expect(await call('stackList')).toEqual([]);
  });
});
