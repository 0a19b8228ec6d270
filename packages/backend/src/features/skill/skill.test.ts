import { describe, expect, it } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const create = (name, more) => kit.hub.admin.call('skillCreate', { name, content: skillMd(name, more) });

describe('listing', () => {
  it('describes a skill with the fixed fields', async () => {
    await create('tea', { extra: 'metadata:\n  emoji: 🍵\n  skillType: multimodal\n  tags: [drinks]\n  version: 2.0' });
    expect(await kit.meta('tea')).toMatchObject({
      label: 'tea',
      description: 'About tea.',
      skillType: 'multimodal',
      tags: ['drinks'],
      emoji: '🍵',
      status: 1,
      state: 'ready',
      version: '2.0',
      source: 'authored',
      sourceUrl: null,
      path: '.',
      fingerprint: expect.stringMatching(/^\w{64}$/),
      metadata: { emoji: '🍵' },
      diagnostics: [],
    });
  });

  it('pages newest first, and filters by any of several values', async () => {
    await create('one', { description: '100% cotton' });
    await create('two', { description: 'Über 会议' });
    await kit.install(kit.repo({ 'SKILL.md': skillMd('three'), 'scripts/x.sh': '' }).url);
    await kit.hub.admin.call('skillSetStatus', { name: 'one', status: 0 });
    const found = async (filter) => (await kit.hub.admin.call('skillList', filter)).map((meta) => meta.name);

    expect(await kit.hub.admin.call('skillPage', { page: 2, size: 2 })).toMatchObject({
      list: [{ name: 'one' }],
      pagination: { page: 2, size: 2, total: 3 },
    });
    expect(await found({ source: ['git', 'authored'], status: [] })).toEqual(['three', 'two', 'one']);
    expect(await found({ status: 0 })).toEqual(['one']);
    expect(await found({ skillType: 'compute' })).toEqual(['three']);
    expect(await found({ keyWord: '%' })).toEqual(['one']);
    expect(await found({ keyWord: '会议 über' })).toEqual(['two']);
  });

  it('searches in English and Chinese, and follows changes', async () => {
    await create('minutes', { description: '整理会议纪要和待办事项' });
    await create('invoices', { description: 'Reads supplier invoices and totals them' });
    const best = async (query) => (await kit.hub.admin.call('skillSearch', { query })).map((hit) => hit.name);
    expect([await best('帮我写会议纪要'), await best('total an invoice')]).toEqual([['minutes'], ['invoices']]);
    await kit.hub.admin.call('skillEdit', {
      name: 'invoices',
      content: skillMd('invoices', { description: 'Pays bills' }),
    });
    await kit.hub.admin.call('skillUninstall', { name: 'minutes' });
    expect([await best('会议'), await best('supplier'), await best('bills')]).toEqual([[], [], ['invoices']]);
  });

  it('names dependencies that are off or missing', async () => {
    await Promise.all([create('a', { extra: 'depends_on: [b, c, d]' }), create('b'), create('c')]);
    await kit.hub.admin.call('skillSetStatus', { name: 'c', status: 0 });
    expect((await kit.info('a')).dependencies.map(({ state }) => state)).toEqual(['on', 'off', 'missing']);
  });

  it('gives no file outside the skill', async () => {
    await create('a');
    for (const path of ['../lock.json', '/etc/hostname', 'nope'])
      expect(await kit.hub.admin.fail('skillContent', { name: 'a', path })).toMatchObject({
        error: 'FILE_NOT_FOUND',
        status: 404,
      });
  });
});

describe('switches and the trash', () => {
  it('switches all of several skills or none', async () => {
    await Promise.all([create('a'), create('b')]);
    expect((await kit.hub.admin.fail('skillSetStatus', { names: ['a', 'nope'], status: 0 })).error).toBe(
      'SKILL_NOT_FOUND',
    );
    expect((await kit.meta('a')).status).toBe(1);
    await kit.hub.admin.call('skillSetStatus', { names: ['a', 'B'], status: 0 });
    await kit.hub.restart();
    expect(await kit.hub.admin.call('skillList', { status: 0 })).toHaveLength(2);
  });

  it('restores a skill with its id and assignments, but not over another of its name', async () => {
    const { id } = await create('a');
    const agent = await kit.agent({ skills: ['a'] });
    await kit.hub.admin.call('skillUninstall', { name: 'a' });
    await kit.hub.admin.call('agentUpdate', { id: agent.id, skills: [] });
    await kit.hub.admin.call('skillRestore', { name: 'a' });
    expect([(await kit.meta('a')).id, (await agent.tool('read_skill', { name: 'a' })).isError]).toEqual([id, false]);

    await kit.hub.admin.call('skillUninstall', { name: 'a' });
    await create('a', { body: 'A stranger.' });
    expect((await agent.tool('read_skill', { name: 'a' })).isError).toBe(true);
    expect((await kit.hub.admin.fail('skillRestore', { name: 'a' })).error).toBe('NAME_TAKEN');
  });
});

describe('create and edit', () => {
  it.each([
    ['.', skillMd('.'), 'VALIDATION'],
    ['../x', skillMd('x'), 'VALIDATION'],
    ['Not Legal', skillMd('Not Legal'), 'SKILL_INVALID'],
    ['a', skillMd('b'), 'SKILL_INVALID'],
    ['a', '---\nname: a\n---\nNo description.', 'SKILL_INVALID'],
    ['a', skillMd('a', { description: 'Books room #4' }), 'SKILL_INVALID'],
    ['a', '', 'SKILL_INVALID'],
    ['a', skillMd('a', { body: 'x'.repeat(2 ** 20) }), 'TOO_LARGE'],
  ])('refuses to create %s from text below the specification (%#)', async (name, content, error) => {
    expect(await kit.hub.admin.fail('skillCreate', { name, content })).toMatchObject({
      error,
      hint: expect.any(String),
    });
    expect(await kit.names()).toEqual([]);
  });

  it('never creates over a skill', async () => {
    await create('a');
    expect(await kit.hub.admin.fail('skillCreate', { name: 'a', content: skillMd('a', { body: 'x' }) })).toMatchObject({
      error: 'NAME_TAKEN',
      status: 409,
    });
    expect(await kit.text('a')).toBe('Body of a.\n');
  });

  it('case 34: of two edits of one revision, the second is a conflict', async () => {
    const { revision } = await create('a');
    const edit = (body) =>
      kit.hub.admin.attempt('skillEdit', { name: 'a', content: skillMd('a', { body }), baseRevision: revision });
    const replies = await Promise.all([edit('A'), edit('B')]);
    expect(replies.map((reply) => reply.error).sort()).toEqual(['REVISION_CONFLICT', undefined]);
    expect(await kit.hub.admin.call('skillContent', { name: 'a' })).toEqual({
      name: 'a',
      content: replies[0].error ? 'B\n' : 'A\n',
      revision: 2,
    });
  });

  it("tolerates a vendor's slips in an edit, and refuses a broken one", async () => {
    const vendor = (body) => skillMd('Vendor Skill', { description: 'Steps: one', body });
    await kit.install(kit.repo({ 'skill.md': vendor('Old.'), 'notes.md': 'n' }).url);
    await kit.hub.admin.call('skillEdit', { name: 'Vendor Skill', content: vendor('New.') });
    expect((await kit.hub.admin.fail('skillEdit', { name: 'Vendor Skill', content: '---\nname: x\n' })).error).toBe(
      'SKILL_INVALID',
    );
    expect(await kit.info('Vendor Skill')).toMatchObject({
      edited: true,
      revision: 2,
      entry: 'skill.md',
      files: [{ path: 'notes.md' }, {}],
    });
  });

  it('renames a skill whose name is edited, and its agents keep it', async () => {
    await Promise.all([create('a'), create('taken')]);
    const agent = await kit.agent({ skills: ['a'] });
    expect((await kit.hub.admin.fail('skillEdit', { name: 'a', content: skillMd('taken') })).error).toBe('NAME_TAKEN');
    await kit.hub.admin.call('skillEdit', { name: 'a', content: skillMd('b') });
    await kit.hub.restart();
    expect((await kit.hub.admin.call('agentInfo', { id: agent.id })).skills).toEqual(['b']);
  });
});
