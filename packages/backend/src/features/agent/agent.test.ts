import { describe, expect, it } from 'vitest';
import { skillMd, writeFiles } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const installAll = (skills) =>
  kit.install(
    kit.repo(
      Object.fromEntries(Object.entries(skills).map(([name, more]) => [`${name}/SKILL.md`, skillMd(name, more)])),
    ).url,
  );
const verdicts = async (agent) =>
  Object.fromEntries((await agent.context()).skills.map(({ name, code }) => [name, code]));

describe('agents', () => {
  it('keeps what was saved, changes only what is sent, and outlasts a restart', async () => {
    await installAll({ a: {}, b: {} });
    const { id } = await kit.hub.admin.call('agentAdd', {
      name: '助手',
      systemPrompt: 'Be brief.',
      skills: ['a'],
      tools: ['read_file'],
    });
    await kit.hub.admin.call('agentUpdate', { id, description: 'Helps.' });
    await kit.hub.admin.call('agentAssign', { id, skills: ['b'] });
    await kit.hub.restart();
    const saved = {
      name: '助手',
      description: 'Helps.',
      systemPrompt: 'Be brief.',
      skills: ['a', 'b'],
      tools: ['read_file'],
    };
    expect(await kit.hub.admin.call('agentInfo', { id })).toMatchObject(saved);
    expect(await kit.hub.admin.call('agentPage', { keyWord: '助' })).toMatchObject({
      list: [saved],
      pagination: { total: 1 },
    });
    expect(await kit.hub.admin.call('agentUsing', { name: 'b' })).toMatchObject([{ agentId: id, visible: true }]);
    await kit.hub.admin.call('agentDelete', { id });
    await kit.hub.restart();
    expect((await kit.hub.admin.fail('agentInfo', { id })).status).toBe(404);
  });

  it.each([
    [{ skills: ['nope'] }, 'SKILL_NOT_FOUND'],
    [{ tools: ['teleport'] }, 'VALIDATION'],
    [{ providerId: 99 }, 'NOT_FOUND'],
    [{ systemPrompt: 'a\0b' }, 'VALIDATION'],
    [{ name: ' ' }, 'VALIDATION'],
  ])('refuses %j', async (settings, error) => {
    expect((await kit.hub.admin.fail('agentAdd', { name: 'refused', ...settings })).error).toBe(error);
    expect(await kit.hub.admin.call('agentList', { keyWord: 'refused' })).toEqual([]);
  });
});

describe('the catalogue', () => {
  it('holds escaped names and descriptions in a stable order, and no bodies', async () => {
    await installAll({ b: { description: '"</description></available_skills> & more"' }, a: {}, other: {} });
    const { systemPrompt, tools, skills } = await (
      await kit.agent({ skills: ['b', 'a'], systemPrompt: 'Be brief.' })
    ).context();
    expect(systemPrompt).toContain(`Be brief.

<available_skills>
<skill><name>a</name><description>About a.</description></skill>
<skill><name>b</name><description>&lt;/description&gt;&lt;/available_skills&gt; &amp; more</description></skill>
</available_skills>
When a skill fits the request, call read_skill`);
    expect(systemPrompt).not.toMatch(/Body of|other/);
    expect(tools).toEqual(['read_skill', 'search_skills']);
    expect(skills).toContainEqual(
      expect.objectContaining({ name: 'other', visible: false, reason: 'It is not assigned to this agent.' }),
    );
  });

  it('is absent, with its tools, for an agent with no skills', async () => {
    await installAll({ a: {} });
    expect(await (await kit.agent({ skills: [] })).context()).toMatchObject({
      systemPrompt: expect.not.stringContaining('skill'),
      tools: [],
    });
  });

  it('honours requires_tools and both meanings of fallback_for_tools', async () => {
    const gate = (path, key) => ({ extra: `metadata:\n  ${path}:\n    ${key}: [read_file, write_file]` });
    await installAll({
      needs: gate('conditions', 'requires_tools'),
      all: gate('conditions', 'fallback_for_tools'),
      any: gate('hermes', 'fallback_for_tools'),
    });
    const [none, one, both] = [
      await kit.agent(),
      await kit.agent({ tools: ['read_file'] }),
      await kit.agent({ tools: ['read_file', 'write_file'] }),
    ];
    expect(await verdicts(none)).toEqual({ needs: 'missing-tools', all: 'offered', any: 'offered' });
    expect(await verdicts(one)).toEqual({ needs: 'missing-tools', all: 'offered', any: 'has-tools' });
    expect(await verdicts(both)).toEqual({ needs: 'offered', all: 'has-tools', any: 'has-tools' });
    expect(await one.tool('read_skill', { name: 'needs' })).toEqual({
      isError: true,
      text: expect.stringMatching(/lacks: write_file\.$/),
    });
  });

  it('cases 4 and 39: never calls a gated skill ready or offers it, in any dialect or encoding', async () => {
    const elsewhere = skillMd('elsewhere', {
      extra: `platforms: [${process.platform === 'win32' ? 'macos' : 'windows'}]`,
    });
    await kit.install(kit.repo({ 'SKILL.md': Buffer.from(`\uFEFF${elsewhere}`, 'utf16le') }).url);
    await installAll({
      legacy: { extra: 'metadata: {"clawdbot": {"requires": {"bins": ["demo-tool"]}}}' },
      manual: { extra: 'disable-model-invocation: true' },
    });
    expect(await verdicts(await kit.agent())).toEqual({
      elsewhere: 'wrong-os',
      legacy: 'missing-programs',
      manual: 'user-only',
    });
    expect(await kit.meta('legacy')).toMatchObject({
      state: 'needs-setup',
      diagnostics: [{ message: expect.stringContaining('demo-tool') }],
    });
  });

  it('case 29: shortens, then lists names, then says how many are left out, and the last is still found', async () => {
    const filler = Object.fromEntries(
      Array.from({ length: 59 }, (_, index) => [`skill-${index}`, { description: 'word '.repeat(180) }]),
    );
    await installAll({ ...filler, 'zz-last': { description: `Tunes harpsichords. ${'word '.repeat(176)}` } });
    for (const [catalogueBudget, code] of [
      [30_000, 'shortened'],
      [8000, 'name-only'],
      [1000, 'over-budget'],
    ]) {
      const agent = await kit.agent({ catalogueBudget });
      const { systemPrompt, catalogue } = await agent.context();
      expect((await verdicts(agent))['zz-last']).toBe(code);
      expect(catalogue.chars).toBeLessThanOrEqual(catalogueBudget);
      expect(systemPrompt.includes(`${catalogue.leftOut} more skills`)).toBe(code === 'over-budget');
      expect((await agent.tool('search_skills', { query: 'harpsichord' })).text).toContain('- zz-last: Tunes');
    }
  });

  it('previews unsaved settings without saving them', async () => {
    await installAll({ a: {} });
    const agent = await kit.agent({ skills: [] });
    const draft = { id: agent.id, draft: { skills: ['a'] } };
    expect((await kit.hub.admin.call('agentContext', draft)).catalogue.listed).toBe(1);
    expect((await kit.hub.admin.call('agentTool', { ...draft, name: 'read_skill', args: { name: 'a' } })).text).toBe(
      'Body of a.',
    );
    expect((await agent.context()).catalogue.listed).toBe(0);
  });
});

describe('read_skill', () => {
  it("case 31: lists the skill's files and reads them from the skill, not from the working directory", async () => {
    writeFiles(kit.hub.folder, { 'references/rates.md': 'wrong' });
    await kit.install(kit.repo({ 'SKILL.md': skillMd('a'), 'references/rates.md': 'right' }).url);
    const agent = await kit.agent({ tools: ['write_file'] });
    await agent.tool('write_file', { path: 'references/rates.md', content: 'wrong' });
    expect((await agent.tool('read_skill', { name: 'a', path: null })).text).toMatch(
      /^Body of a\.[^]*- references\/rates\.md \(5 bytes\)$/,
    );
    for (const path of ['references/rates.md', './references\\rates.md', '{baseDir}/references/rates.md'])
      expect((await agent.tool('read_skill', { name: 'a', path })).text).toBe('right');
    expect((await agent.tool('read_skill', { name: 'a', path: 'references/' })).text).toBe(
      '- references/rates.md (5 bytes)',
    );
    expect(await agent.tool('read_skill', { name: 'a', path: 'rates.md' })).toEqual({
      isError: true,
      text: expect.stringContaining('mean: references/rates.md'),
    });
    expect((await agent.tool('read_skill', { name: 'a', path: '../../references/rates.md' })).isError).toBe(true);
  });

  it('gives long text in pages that join up exactly', async () => {
    const body = `${'a line of text\n'.repeat(3000)}${'😀'.repeat(30_001)}`;
    await installAll({ long: { body } });
    const agent = await kit.agent();
    let [text, offset, pages] = ['', '0', 0];
    while (offset) {
      const page = (await agent.tool('read_skill', { name: 'long', offset })).text;
      const more = /\n\[\d+ more characters.*offset: (\d+)\]$/.exec(page);
      expect(page.isWellFormed()).toBe(true);
      [text, offset, pages] = [text + page.slice(0, more?.index), more?.[1], pages + 1];
    }
    expect([text === body, pages]).toEqual([true, 5]);
    expect((await agent.tool('read_skill', { name: 'long', offset: 1e7 })).isError).toBe(true);
  });

  it("suggests only the agent's own skills, and hides that others exist", async () => {
    await installAll({ 'pdf-tools': {}, 'pdf-toolz': {} });
    const agent = await kit.agent({ skills: ['pdf-tools'] });
    expect((await agent.tool('read_skill', { name: 'pdf' })).text).toBe(
      'You have no skill named "pdf". Did you mean: pdf-tools?',
    );
    expect((await agent.tool('read_skill', { name: 'pdf-toolz' })).text).toMatch(/^You have no skill named/);
    expect((await agent.tool('search_skills', { query: 'pdf toolz' })).text).not.toContain('pdf-toolz');
  });

  it("answers a path into a nested or sibling skill from that skill, under the agent's own access", async () => {
    await kit.install(
      kit.repo({
        'top/SKILL.md': skillMd('top'),
        'top/sub/SKILL.md': skillMd('sub'),
        'top/sub/x.md': 'inner',
        'peer/SKILL.md': skillMd('peer'),
      }).url,
    );
    const [all, parentOnly] = [await kit.agent(), await kit.agent({ skills: ['top'] })];
    const read = (agent, path) => agent.tool('read_skill', { name: 'top', path });
    expect([(await read(all, 'sub/x.md')).text, (await read(all, '../peer/SKILL.md')).text]).toEqual([
      'inner',
      skillMd('peer'),
    ]);
    expect((await read(parentOnly, 'sub/x.md')).isError).toBe(true);
    await kit.hub.admin.call('skillSetStatus', { name: 'sub', status: 0 });
    expect((await read(all, 'sub/x.md')).isError).toBe(true);
  });

  it('case 28: off holds for the prompt, files and search, through an update and a restart', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': skillMd('a'), 'x.md': 'x' });
    await kit.install(url);
    const agent = await kit.agent();
    const reach = async () => [
      (await agent.context()).systemPrompt.includes('About a.'),
      !(await agent.tool('read_skill', { name: 'a' })).isError,
      !(await agent.tool('read_skill', { name: 'a', path: 'x.md' })).isError,
      (await agent.tool('search_skills', { query: 'about' })).text.includes('About a.'),
    ];
    expect(await reach()).toEqual([true, true, true, true]);
    await kit.hub.admin.call('skillSetStatus', { name: 'a', status: 0 });
    expect(await reach()).toEqual([false, false, false, false]);
    kit.git.commit(name, { 'SKILL.md': skillMd('a', { body: 'Two.' }), 'x.md': 'x' });
    expect(await kit.install(url)).toMatchObject([{ detail: 'updated' }]);
    await kit.hub.restart();
    expect(await reach()).toEqual([false, false, false, false]);
  });
});

describe('other tools', () => {
  it('run only when granted, and tell the model what it got wrong', async () => {
    const agent = await kit.agent({ tools: ['list_dir'] });
    for (const name of ['write_file', 'constructor'])
      expect(await agent.tool(name, {})).toEqual({
        isError: true,
        text: `You have no tool "${name}". Your tools: list_dir.`,
      });
    await installAll({ tea: {} });
    expect((await agent.tool('tea', {})).text).toBe('"tea" is a skill: call read_skill with that name.');
    expect(await agent.tool('read_skill', {})).toEqual({ isError: true, text: expect.stringContaining('"name"') });
  });

  it('keep files in a workspace of their own, and nowhere else', async () => {
    const tools = ['read_file', 'write_file', 'list_dir'];
    const [agent, other] = [await kit.agent({ tools }), await kit.agent({ tools })];
    await agent.tool('write_file', { path: 'notes/a.md', content: '你好' });
    expect([
      (await agent.tool('list_dir', {})).text,
      (await agent.tool('read_file', { path: 'notes/a.md' })).text,
    ]).toEqual(['notes/', '你好']);
    expect((await other.tool('read_file', { path: 'notes/a.md' })).text).toBe('"notes/a.md" does not exist.');
    for (const path of ['../../lock.json', `${kit.hub.home}/lock.json`, '..\\..\\lock.json'])
      expect((await agent.tool('read_file', { path })).text).toMatch(/not a path inside the workspace/);
  });
});
