import { describe, expect, it, onTestFinished } from 'vitest';
import { hasProgram, skillMd, startHub, writeFiles } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
/** A serious finding. It is only scanned, and would only say "hi". */
const SUSPECT = { 'run.sh': '#!/bin/sh\necho ZWNobyBoaQ== | base64 -d | sh\n' };
const A_DAY = expect.stringMatching(/^\d{4}-\d\d-\d\d$/);

const frontmatter = (keys) => Object.entries(keys).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
const openclaw = (settings) => ({ metadata: { openclaw: settings } });

async function install(name, keys = {}, files = {}, description = undefined) {
  await kit.install(
    kit.repo({ 'SKILL.md': skillMd(name, { description, extra: frontmatter(keys).join('\n') }), ...files }).url,
  );
  return (await kit.meta(name)).id;
}
async function answer(agent, skillId, hub = kit.hub) {
  return (await hub.admin.call('whySkill', { skillId, agentId: agent.id })).answers[0];
}
const codes = (list) => list.map(({ code }) => code);

describe('the answer', () => {
  it.each([
    ['missing-tools', ['bash'], { metadata: { conditions: { requires_tools: ['bash'] } } }],
    ['has-tools', ['list_dir'], { metadata: { conditions: { fallback_for_tools: ['list_dir'] } } }],
    ['missing-programs', ['steep-tea'], openclaw({ requires: { bins: ['steep-tea'] } })],
    ['missing-variables', ['TEA_KEY'], openclaw({ requires: { env: ['TEA_KEY'] } })],
    ['missing-config', ['tea.on'], openclaw({ requires: { config: ['tea.on'] } })],
    ['wrong-os', ['darwin'], openclaw({ os: ['darwin'] })],
    ['user-only', [], { 'disable-model-invocation': true }],
    ['held', [], {}, SUSPECT],
  ])('is %s, just as the agent is told', async (code, subjects, keys, files = {}) => {
    const [id, agent] = [await install('tea', keys, files), await kit.agent({ tools: ['list_dir'] })];
    const { name, ...verdict } = (await agent.context()).skills[0];
    expect(verdict).toMatchObject({ code, subjects, visible: false });
    expect(await answer(agent, id)).toMatchObject({ ...verdict, obstacles: [verdict], listedAs: null });
    expect((await kit.hub.admin.call('whyAgent', { agentId: agent.id })).answers).toMatchObject([{ name, ...verdict }]);
  });

  it('is invalid for a broken SKILL.md', async () => {
    const hub = await ownHub();
    writeFiles(hub.skillsDir, { 'broken/SKILL.md': '---\nname: broken\n' });
    await expect.poll(() => hub.admin.call('skillMetas')).toHaveLength(1);
    const [{ id }] = await hub.admin.call('skillMetas');
    const agent = await hub.admin.call('agentAdd', { name: 'reader', skills: '*' });
    expect(codes((await answer(agent, id, hub)).obstacles)).toEqual(['invalid']);
  });

  it('names every obstacle at once, and drops each as it is mended', async () => {
    const metadata = {
      conditions: { requires_tools: ['terminal', 'web_search'] },
      openclaw: { os: ['darwin'], requires: { bins: ['steep-tea'], env: ['TEA_KEY'], config: ['tea.on'] } },
    };
    const id = await install('tea', { metadata, 'disable-model-invocation': true }, SUSPECT);
    await kit.hub.admin.call('skillSetStatus', { name: 'tea', status: 0 });
    const agent = await kit.agent({ skills: [] });
    const lasting = ['held', 'missing-tools', 'wrong-os', 'missing-programs', 'missing-config', 'user-only'];
    const before = await answer(agent, id);
    expect(codes(before.obstacles)).toEqual(['not-assigned', 'off', ...lasting.toSpliced(4, 0, 'missing-variables')]);
    expect(before.obstacles[3]).toMatchObject({ grant: ['bash'], unknown: ['web_search'] });
    expect((await kit.hub.admin.call('whyAgent', { agentId: agent.id })).answers).toEqual([]);

    await kit.hub.admin.call('agentAssign', { id: agent.id, skills: ['tea'] });
    expect((await answer(agent, id)).code).toBe('off');
    await kit.hub.admin.call('skillSetStatus', { name: 'tea', status: 1 });
    await kit.hub.admin.call('skillSetSecret', { name: 'tea', variable: 'TEA_KEY', value: 'leaves' });
    expect(codes((await answer(agent, id)).obstacles)).toEqual(lasting);
  });

  it('tells a skill that was read from one that was only offered, for each agent', async () => {
    const id = await install('tea', { when_to_use: 'For <tea> & cake.' });
    const [reader, idle] = [await kit.agent(), await kit.agent()];
    await reader.tool('read_skill', { name: 'tea' });
    await reader.tool('read_skill', { name: 'tea' });
    const { answers } = await kit.hub.admin.call('whySkill', { skillId: id });
    const offered = { code: 'offered', obstacles: [], hindrances: [], listedAs: 'About tea. For <tea> & cake.' };
    expect(answers.slice(0, 2)).toMatchObject([
      { ...offered, agentId: idle.id, reads: 0, lastRead: null },
      { ...offered, agentId: reader.id, reads: 2, lastRead: A_DAY },
    ]);
  });

  it('says what the budget did, and shows the description as it was cut', async () => {
    const description = 'Brews tea. '.repeat(60).trim();
    const names = Array.from({ length: 40 }, (_, n) => `tea-${n + 10}`);
    await kit.install(
      kit.repo(Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillMd(name, { description })]))).url,
    );
    const [first, last] = [(await kit.meta('tea-10')).id, (await kit.meta('tea-49')).id];
    const within = (catalogueBudget) => kit.agent({ catalogueBudget });
    const [roomy, narrow, tight] = [await within(20_000), await within(8000), await within(1000)];
    const { code, listedAs } = await answer(roomy, first);
    expect([code, listedAs.at(-1)]).toEqual(['shortened', '…']);
    expect((await roomy.context()).systemPrompt).toContain(`tea-10</name><description>${listedAs}</description>`);
    expect(await answer(narrow, first)).toMatchObject({ code: 'name-only', listedAs: null, obstacles: [] });
    expect(await answer(tight, last)).toMatchObject({ code: 'over-budget', visible: true, obstacles: [] });
  });

  it('is always loaded, which counts as use, only if it fits', async () => {
    const id = await install('tea');
    await kit.install(kit.repo({ 'SKILL.md': skillMd('cake', { body: 'Stir well.\n'.repeat(7000) }) }).url);
    const agent = await kit.agent({ alwaysLoad: ['tea', 'cake'] });
    expect((await kit.hub.admin.call('readsUnused')).skills).toMatchObject([{ name: 'cake' }]);
    expect((await answer(agent, id)).code).toBe('always-loaded');
    expect(await answer(agent, (await kit.meta('cake')).id)).toMatchObject({ code: 'offered', pinned: true });
  });

  it('is refused for what does not exist', async () => {
    const skillId = await install('tea');
    expect((await kit.hub.admin.fail('whySkill', { skillId, agentId: 9999 })).error).toBe('NOT_FOUND');
    await kit.hub.admin.call('skillUninstall', { name: 'tea' });
    expect((await kit.hub.admin.fail('whySkill', { skillId })).error).toBe('SKILL_NOT_FOUND');
  });
});

async function ownHub(env = {}) {
  const hub = await startHub({ env });
  onTestFinished(() => hub.stop());
  return hub;
}

describe('what does not hide a skill', () => {
  const installers = [
    { kind: 'node', package: 'tea-leaves' },
    { kind: 'brew', formula: 'steep-tea' },
  ];
  const keys = {
    metadata: { install: installers },
    required_environment_variables: ['TEA_KEY'],
    depends_on: ['kettle'],
  };
  const files = { 'scripts/brew.mjs': 'await fetch("https://api.tea-shop.dev/leaves");\n' };

  it.skipIf(!hasProgram('bwrap'))('is listed until it is mended', async () => {
    const [id, agent] = [await install('tea', keys, files), await kit.agent()];
    const lasting = [
      { code: 'missing-packages', subjects: ['tea-leaves'] },
      { code: 'manual-steps', subjects: ['steep-tea'] },
    ];
    expect(await answer(agent, id)).toMatchObject({
      code: 'offered',
      hindrances: [
        { code: 'no-bash' },
        ...lasting,
        { code: 'unset-variables', subjects: ['TEA_KEY'] },
        { code: 'missing-skills', subjects: ['kettle'] },
        { code: 'no-network', subjects: ['api.tea-shop.dev'] },
      ],
    });
    await install('kettle');
    await kit.hub.admin.call('agentUpdate', { id: agent.id, tools: ['bash'], network: ['api.tea-shop.dev'] });
    await kit.hub.admin.call('skillSetSecret', { name: 'tea', variable: 'TEA_KEY', value: 'leaves' });
    const offline = (await kit.hub.admin.call('sandboxStatus')).lacks.includes('network');
    expect((await answer(agent, id)).hindrances).toMatchObject([
      ...lasting,
      ...(offline ? [{ code: 'no-network' }] : []),
    ]);
  });

  it('includes a missing model, and what the embedded sandbox cannot run', async () => {
    const hub = await ownHub({ SKILLHUB_SANDBOX: 'embedded' });
    const extra = frontmatter({ metadata: { install: installers.slice(0, 1) } }).join('\n');
    writeFiles(hub.skillsDir, {
      'tea/scripts/brew.mjs': 'console.log(1);\n',
      'tea/SKILL.md': skillMd('tea', { extra }),
    });
    await hub.restart();
    const [{ id }] = await hub.admin.call('skillMetas');
    const agent = await hub.admin.call('agentAdd', { name: 'brewer', skills: '*', tools: ['bash'] });
    expect((await answer(agent, id, hub)).hindrances).toEqual([
      { code: 'no-model', subjects: [] },
      { code: 'no-runtime', subjects: ['Node'] },
      { code: 'no-packages', subjects: ['tea-leaves'] },
    ]);
  });
});
