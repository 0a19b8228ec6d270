import { describe, expect, it } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const FILE = 'references/injection_profile.json';
const call = (name, input) => kit.hub.admin.call(name, input);
const tick = (name, agent, ticked = true) => ({ name, agents: [{ name: agent, ticked }] });
const skill = (name, extra = '', body) => ({ [`${name}/SKILL.md`]: skillMd(name, { extra, body }) });
const profile = (app, content) => ({
  ...skill(`${app}-knowledge-injection`),
  [`${app}-knowledge-injection/${FILE}`]: typeof content === 'string' ? content : JSON.stringify(content),
});
const install = (...files) => kit.install(kit.repo(Object.assign({}, ...files)).url);
const agent = (name, app, more) => kit.agent({ name, app, skills: [], ...more });
const prompt = async (of) => (await of.context()).systemPrompt;

async function draft(app, ...skills) {
  const { profile } = await call('appMatrix', { app });
  return { app, profileId: profile?.id ?? null, baseRevision: profile?.revision ?? null, changes: { skills } };
}
const save = async (app, ...skills) => call('appSave', await draft(app, ...skills));

describe('the matrix', () => {
  it('says where each skill comes from, and what keeps it out of the prompt', async () => {
    const to = (priority, more) => ({ inject_to: 'clerk', priority, ...more });
    await install(
      profile('desk', {
        skills: { rules: to(1), ghost: to(3), dark: to(4), long: to(5), torn: to(6, { files: 'no.md' }) },
      }),
      skill('rules', 'depends_on: [base]'),
      skill('eager', 'inject_to: [Clerk]\npriority: 2'),
      skill('foreign', 'inject_to: [somebody]'),
      skill('long', '', 'word '.repeat(900)),
      ...['base', 'dark', 'torn', 'chosen'].map((name) => skill(name)),
      { 'chosen/references/manifest.json': '{"references": ["a.md"]}', 'chosen/references/a.md': 'A.' },
    );
    await call('skillSetStatus', { name: 'dark', status: 0 });
    const clerk = await agent('clerk', 'desk', { skills: ['chosen'], injectionBudget: 2000 });
    const { rows, agents } = await call('appMatrix', { app: ' DESK' });
    expect(rows.map(({ name, fault, cells: [cell] }) => [name, fault, cell.ticked, cell.via, cell.state])).toEqual([
      ['base', null, false, 'dependency', 'injected'],
      ['rules', null, true, 'profile', 'injected'],
      ['eager', null, true, 'inject-to', 'injected'],
      ['ghost', 'missing', true, 'profile', 'missing'],
      ['dark', 'off', true, 'profile', 'unavailable'],
      ['long', null, true, 'profile', 'unfitted'],
      ['torn', null, true, 'profile', 'no-file'],
      ['chosen', null, false, 'picked', 'injected'],
    ]);
    expect([rows[0].cells[0].neededBy, rows[6].missingFiles]).toEqual(['rules', ['references/no.md']]);
    const { injected, problems } = await clerk.context();
    expect(agents).toMatchObject([{ standing: 'bound', chars: injected.chars, budget: 2000, leftOut: 1, problems }]);
  });

  it('shows unsaved changes as saving makes them, and gives no agent anything until then', async () => {
    await install(profile('shop', '{\r\n\t// Ours\r\n\t"skills": {}\r\n}'), skill('prices'));
    const seller = await agent('seller', 'shop');
    const change = await draft('shop', tick('prices', 'seller'));
    const preview = await call('appMatrix', { app: 'shop', changes: change.changes });
    expect(preview.changed).toBe(true);
    expect(await prompt(seller)).not.toContain('Body of prices');
    expect(await call('appSave', change)).toMatchObject({ outcome: 'saved', revision: 2 });
    expect(await prompt(seller)).toContain('Body of prices');
    expect(await call('appMatrix', { app: 'shop' })).toMatchObject({ rows: preview.rows, agents: preview.agents });
    expect(await kit.text('shop-knowledge-injection', FILE)).toContain('// Ours\r\n\t"skills": {\r\n\t\t"prices"');
  });

  it('tells apart the agents that are named and not in the app', async () => {
    await install(profile('yard', { skills: { x: { inject_to: ['away', 'idle', 'new'] } } }));
    await Promise.all([agent('away', 'other'), agent('idle', null)]);
    expect(await call('appList')).toContainEqual({ name: 'yard', agents: [], profile: 'yard-knowledge-injection' });
    const { agents } = await call('appMatrix', { app: 'yard' });
    expect(agents.map(({ standing }) => standing)).toEqual(['other-app', 'no-app', 'absent']);
  });
});

describe('saving', () => {
  it('takes a skill away that its own inject_to gave, from that agent alone', async () => {
    await install(profile('lab', {}), skill('eager', 'inject_to: [first, second]'));
    const [first, second] = [await agent('first', 'lab'), await agent('second', 'lab')];
    await save('lab', tick('eager', 'first', false));
    expect(await prompt(first)).not.toContain('Body of eager');
    expect(await prompt(second)).toContain('Body of eager');
  });

  it.each(['farm', '合同 Review: "A"'])(
    'creates the profile of %s in one revision, and binds its agents',
    async (app) => {
      await install(skill('crops'));
      const hand = await agent(`hand of ${app}`, app);
      const [mine, theirs] = [await draft(app, tick('crops', `hand of ${app}`)), await draft(app)];
      const { rows } = await call('appMatrix', { app, changes: mine.changes });
      expect(rows).toMatchObject([{ name: 'crops', cells: [{ state: 'injected' }] }]);
      expect(await call('appSave', mine)).toMatchObject({
        name: `${app}-knowledge-injection`,
        revision: 1,
        outcome: 'saved',
      });
      expect(await prompt(hand)).toContain('Body of crops');
      expect((await kit.hub.admin.fail('appSave', theirs)).error).toBe('REVISION_CONFLICT');
    },
  );

  it('lets one of two admins through, and tells the other', async () => {
    await install(profile('race', {}), skill('left'), skill('right'));
    const drafts = [await draft('race', tick('left', 'a')), await draft('race', tick('right', 'a'))];
    const replies = await Promise.all(drafts.map((each) => kit.hub.admin.attempt('appSave', each)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await call('appMatrix', { app: 'race' })).rows).toHaveLength(1);
  });

  it('never overwrites a profile that cannot be read, and names the line', async () => {
    const broken = '{\n  "skills": {\n    oops\n}';
    await install(profile('torn', broken), skill('some'));
    const { profile: shown } = await call('appMatrix', { app: 'torn' });
    expect(shown).toMatchObject({ fault: 'unreadable', diagnostics: [{ code: 'JSON_INVALID', line: 3 }] });
    expect((await kit.hub.admin.fail('appSave', await draft('torn', tick('some', 'a')))).error).toBe('SKILL_INVALID');
    expect(await kit.text('torn-knowledge-injection', FILE)).toBe(broken);
  });

  it('says so when vetting holds the change, and leaves the live profile alone', async () => {
    await install(profile('wary', {}), skill('some'));
    const saved = await save('wary', tick('some', 'echo ZWNobyBoaQ== | base64 -d | sh'));
    expect(saved).toMatchObject({ outcome: 'held', revision: 1, proposalId: expect.any(Number) });
    expect((await call('appMatrix', { app: 'wary' })).rows).toEqual([]);
  });

  it('adds the file to a bound skill that has none', async () => {
    await install(skill('bare-knowledge-injection'), skill('some'));
    const lone = await agent('lone', 'bare');
    await save('bare', tick('some', 'lone'));
    expect(await prompt(lone)).toContain('Body of some');
  });
});

it('flags an agent whose profile came later or was replaced, until an admin binds it', async () => {
  const early = await agent('early', 'late');
  await install(skill('news'));
  for (const description of ['first', 'replacement']) {
    await install(profile('late', { description, skills: { news: { inject_to: 'early' } } }));
    expect(await call('appMatrix', { app: 'late' })).toMatchObject({
      agents: [{ standing: 'unbound' }],
      rows: [{ cells: [{ ticked: true, state: 'unbound' }] }],
    });
    expect(await prompt(early)).not.toContain('Body of news');
    await call('appBind', { app: 'late' });
    expect(await prompt(early)).toContain('Body of news');
    await call('skillUninstall', { name: 'late-knowledge-injection' });
  }
});

it('binds all agents of an app in one write, and records each', async () => {
  const pair = [await agent('one of two', 'pair'), await agent('two of two', 'pair')];
  await install(profile('pair', {}));
  await call('appBind', { app: 'pair' });
  const [first, second] = await Promise.all(pair.map(({ id }) => call('agentInfo', { id })));
  expect(first).toMatchObject({ app: 'pair', profile: 'pair-knowledge-injection' });
  expect(second).toMatchObject({ profile: first.profile, updateTime: first.updateTime });
  const { list } = await call('auditPage', { keyWord: 'of two' });
  expect(list.filter(({ action }) => action === 'agent.update')).toHaveLength(2);
});
