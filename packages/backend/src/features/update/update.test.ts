import { describe, expect, it, onTestFinished } from 'vitest';
import { skillMd, startHub } from '@skillhub/testkit';
import { useHub } from '@skillhub/testkit/use-hub';

const kit = useHub();
const call = (...args) => kit.hub.admin.call(...args);
const fail = (...args) => kit.hub.admin.fail(...args);
const states = (checks) => Object.fromEntries(checks.map(({ name, state }) => [name, state]));
const text = (changes = {}) =>
  skillMd('a', { body: Array.from({ length: 40 }, (_, line) => changes[line] ?? `line ${line}`).join('\n') });
const PAYLOAD = 'echo ZWNobyBoaQ== | base64 -d | sh\n';

describe('checkUpdates', () => {
  it('tells the states apart with one fetch for the repository, and changes nothing', async () => {
    const files = (...names) => Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillMd(name)]));
    const { url, name, commit } = kit.repo(files('same', 'newer', 'removed', 'moved', 'fixed', 'broken'));
    await kit.install(url, { skills: ['fixed'], version: commit });
    await kit.install(url, { skills: ['same', 'newer', 'removed', 'moved', 'broken'] });
    await call('skillCreate', { name: 'ours', content: skillMd('ours') });
    kit.git.commit(name, {
      ...files('same', 'newer'),
      'newer/x.md': 'x',
      'new/place/SKILL.md': skillMd('moved'),
      'broken/SKILL.md': '---\nname: a\n',
      README: 'r',
    });

    const [before, requests] = [await call('skillMetas'), kit.git.requests.length];
    const checks = await call('skillCheckUpdates');
    expect(states(checks)).toEqual({
      same: 'current',
      newer: 'available',
      removed: 'gone',
      moved: 'gone',
      fixed: 'pinned',
      broken: 'failed',
    });
    expect(kit.git.requests.slice(requests).filter((request) => request.includes('info/refs'))).toHaveLength(1);
    expect(checks.filter((check) => check.hasUpdate)).toMatchObject([
      { name: 'newer', currentHash: (await kit.meta('newer')).fingerprint },
    ]);
    expect(checks.filter((check) => check.movedTo)).toMatchObject([{ name: 'moved', movedTo: 'new/place' }]);
    expect(await call('skillMetas')).toEqual(before);
    await kit.hub.restart();
    expect(await call('skillUpdates')).toEqual(checks);
    expect((await fail('skillUpdate', { name: 'ours' })).error).toBe('NOT_UPDATABLE');
  });

  it('case 25: says that a check failed and when one last worked, and still checks the others', async () => {
    const [one, two] = [kit.repo({ 'SKILL.md': skillMd('a') }), kit.repo({ 'SKILL.md': skillMd('b') })];
    await Promise.all([kit.install(one.url), kit.install(two.url)]);
    expect(await call('skillUpdates')).toEqual([]);
    const [{ checkedAt }] = await call('skillCheckUpdates', { names: ['a'] });
    kit.git.intercept = (request, response) =>
      request.url.includes(`${one.name}.git`) && Boolean(response.writeHead(403).end());
    const checks = await call('skillCheckUpdates');
    expect(states(checks)).toEqual({ a: 'failed', b: 'current' });
    expect(checks).toContainEqual(
      expect.objectContaining({
        name: 'a',
        hasUpdate: false,
        latestHash: null,
        lastSuccessAt: checkedAt,
        failure: expect.any(Object),
      }),
    );
    expect((await kit.hub.admin.attempt('skillUpdate', { name: 'a' })).code).toBe(1001);
  });

  it('does not take a local edit, or an excluded file, for an update', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': text(), 'src/x': '1' });
    await kit.install(url, { choices: { '.': { exclude: ['src'] } } });
    await call('skillEdit', { name: 'a', content: text({ 3: 'ours' }) });
    kit.git.commit(name, { 'SKILL.md': text(), 'src/x': '2' });
    expect([states(await call('skillCheckUpdates')), await call('skillUpdate', { name: 'a' })]).toEqual([
      { a: 'current' },
      { outcome: 'unchanged' },
    ]);
  });

  it('runs by itself on a schedule, and tells the consoles', async () => {
    const hub = await startHub({ env: { SKILLHUB_GIT_HOSTS: kit.git.origin, SKILLHUB_UPDATE_CHECK_SECONDS: '1' } });
    onTestFinished(() => hub.stop());
    const [{ url, name }, { heard }] = [kit.repo({ 'SKILL.md': text() }), await hub.admin.socket()];
    await hub.admin.call('skillInstall', { url });
    kit.git.commit(name, { 'SKILL.md': text({ 1: 'newer' }) });
    await expect.poll(() => hub.admin.call('skillUpdates')).toMatchObject([{ state: 'available' }]);
    await expect.poll(() => heard('updates_changed')).not.toEqual([]);
    expect(await hub.admin.call('skillMetas')).toMatchObject([{ revision: 1 }]);
  });
});

describe('update', () => {
  it('shows the diff with new scripts and packages, and then takes only what was shown', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': skillMd('a'), 'old.md': 'old' });
    await kit.install(url);
    const files = {
      'SKILL.md': skillMd('a', { extra: 'metadata:\n  install: [{kind: node, package: left-pad}]' }),
      'scripts/run.sh': { executable: 'echo hi' },
    };
    kit.git.commit(name, files);
    const { comparison, latestHash, outcome } = await call('skillUpdatePreview', { name: 'a' });
    expect([outcome, comparison.added.scripts, comparison.added.packages.join()]).toEqual([
      'updated',
      ['scripts/run.sh'],
      expect.stringContaining('left-pad'),
    ]);
    expect(comparison.files).toMatchObject([
      { path: 'SKILL.md' },
      { path: 'old.md', after: null },
      { path: 'scripts/run.sh', before: null },
    ]);
    expect(await call('skillBlob', comparison.files[2].after)).toEqual({ content: 'echo hi' });

    kit.git.commit(name, { ...files, 'sneaked.md': 'x' });
    expect((await fail('skillUpdate', { name: 'a', latestHash })).error).toBe('SOURCE_CHANGED');
    kit.git.commit(name, files);
    expect(await call('skillUpdate', { name: 'a', latestHash })).toEqual({ outcome: 'updated' });
    expect([(await kit.meta('a')).fingerprint, states(await call('skillUpdates'))]).toEqual([
      latestHash,
      { a: 'current' },
    ]);
  });

  it('never changes the switch, name, label, source or assignments', async () => {
    const files = (name, label) => ({
      'SKILL.md': skillMd(name),
      'agents/openai.yaml': `interface:\n  display_name: ${label}\n`,
    });
    const { url, name } = kit.repo(files('a', 'First'));
    await kit.install(url);
    const agent = await kit.agent({ skills: ['a'] });
    await call('skillSetStatus', { name: 'a', status: 0 });
    const { commit } = kit.git.commit(name, files('renamed', 'Second'));
    await call('skillUpdate', { name: 'a' });
    expect(await kit.info('a')).toMatchObject({
      status: 0,
      label: 'First',
      revision: 2,
      origin: { url, branch: 'main', commitHash: commit },
    });
    expect((await call('agentInfo', agent)).skills).toEqual(['a']);
  });

  it('case 21: keeps edits and added files; a clash leaves the live revision alone until it is resolved', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': text(), 'notes.md': 'notes' });
    await kit.install(url);
    await call('skillSave', {
      name: 'a',
      edits: [
        { path: 'SKILL.md', content: text({ 3: 'ours' }) },
        { path: 'templates/ours.md', content: 'ours' },
        { path: 'notes.md', content: 'edited' },
      ],
    });
    kit.git.commit(name, { 'SKILL.md': text({ 30: 'theirs' }), 'notes.md': 'notes' });
    expect(await call('skillUpdate', { name: 'a' })).toEqual({ outcome: 'merged' });
    expect([await kit.text('a', 'SKILL.md'), await kit.text('a', 'templates/ours.md')]).toEqual([
      text({ 3: 'ours', 30: 'theirs' }),
      'ours',
    ]);

    kit.git.commit(name, { 'SKILL.md': text({ 3: 'clash', 30: 'theirs', 35: 'more' }) });
    const before = await kit.meta('a');
    expect(await call('skillUpdatePreview', { name: 'a' })).toMatchObject({
      outcome: 'conflict',
      conflicts: ['SKILL.md', 'notes.md'],
    });
    const { outcome, proposalId: id } = await call('skillUpdate', { name: 'a' });
    expect([outcome, await kit.meta('a'), await call('skillUpdate', { name: 'a' })]).toEqual([
      'conflict',
      before,
      { outcome, proposalId: id },
    ]);

    const [lines, removed] = (await call('proposalInfo', { id })).conflicts;
    expect([lines.cause, removed]).toMatchObject(['lines', { cause: 'whole-file', theirs: null }]);
    const resolve = (content, more) =>
      kit.hub.admin.attempt('proposalResolve', { id, files: [{ path: 'SKILL.md', content }, ...more] });
    const [both, keep] = [lines.marked.replace(/<{7}[^]*>{7}.*/, 'both'), [{ path: 'notes.md', take: 'ours' }]];
    const refusals = [
      await kit.hub.admin.attempt('proposalApprove', { id }),
      await resolve(both, []),
      await resolve(lines.marked, keep),
      await resolve('---\nname: a\n', keep),
    ];
    expect(refusals.map(({ error }) => error)).toEqual(['UNRESOLVED', 'UNRESOLVED', 'UNRESOLVED', 'SKILL_INVALID']);
    expect((await resolve(both, keep)).data).toEqual({ outcome: 'merged' });
    expect([await kit.text('a', 'SKILL.md'), await kit.text('a', 'notes.md')]).toEqual([
      text({ 3: 'both', 30: 'theirs', 35: 'more' }),
      'edited',
    ]);
    expect([states(await call('skillCheckUpdates')), await call('proposalList')]).toEqual([{ a: 'current' }, []]);
  });

  it('case 37: holds an update with a serious finding, and the old revision stays live until that is accepted', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': text() });
    await kit.install(url);
    const agent = await kit.agent();
    kit.git.commit(name, { 'SKILL.md': text({ 1: 'two' }), 'setup.dat': PAYLOAD });
    expect(await call('skillUpdatePreview', { name: 'a' })).toMatchObject({
      outcome: 'held',
      comparison: { added: { findings: [{ file: 'setup.dat', line: 1 }] } },
    });
    const { outcome, proposalId } = await call('skillUpdate', { name: 'a' });
    expect([outcome, (await kit.install(url))[0].proposalId, await kit.meta('a')]).toMatchObject([
      'held',
      proposalId,
      { state: 'ready', revision: 1 },
    ]);
    expect((await agent.tool('read_skill', { name: 'a', path: 'setup.dat' })).isError).toBe(true);
    await call('proposalApprove', { id: proposalId });
    expect([
      (await agent.tool('read_skill', { name: 'a', path: 'setup.dat' })).text,
      states(await call('skillUpdates')),
    ]).toEqual([PAYLOAD, { a: 'current' }]);
  });

  it('keeps a resolution that is held, and its conflict open, until one of them is answered', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': text() });
    await kit.install(url);
    await call('skillEdit', { name: 'a', content: text({ 3: 'ours' }) });
    kit.git.commit(name, { 'SKILL.md': text({ 3: 'theirs' }), run: `# resolved\n${PAYLOAD}` });
    const { proposalId: id } = await call('skillUpdate', { name: 'a' });
    const held = await call('proposalResolve', { id, files: [{ path: 'SKILL.md', content: text({ 3: 'typed' }) }] });
    expect(await call('proposalList')).toMatchObject([
      { id: held.proposalId, kind: 'change' },
      { id, kind: 'conflict' },
    ]);
    await call('proposalApprove', { id: held.proposalId });
    expect([
      await kit.text('a', 'SKILL.md'),
      await call('proposalList'),
      states(await call('skillCheckUpdates')),
    ]).toEqual([text({ 3: 'typed' }), [], { a: 'current' }]);
  });

  it('withdraws a held update that the source takes back', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': text() });
    await kit.install(url);
    kit.git.commit(name, { 'SKILL.md': text(), run: `# withdrawn\n${PAYLOAD}` });
    expect((await call('skillUpdate', { name: 'a' })).outcome).toBe('held');
    kit.git.commit(name, { 'SKILL.md': text() });
    expect([await call('skillUpdate', { name: 'a' }), await call('proposalList')]).toEqual([
      { outcome: 'unchanged' },
      [],
    ]);
  });

  it('follows a move only when told to', async () => {
    const { url, name } = kit.repo({ 'old/SKILL.md': text() });
    await kit.install(url);
    kit.git.commit(name, { 'new/SKILL.md': text({ 1: 'two' }) });
    expect(await fail('skillUpdate', { name: 'a' })).toMatchObject({
      error: 'PATH_NOT_FOUND',
      hint: expect.stringContaining('"new"'),
    });
    expect(await call('skillUpdate', { name: 'a', followMove: true })).toEqual({ outcome: 'updated' });
    expect([(await kit.meta('a')).path, states(await call('skillUpdates'))]).toEqual(['new', { a: 'current' }]);
  });

  it('case 22: updates all, each from its own source, and one failure costs no other', async () => {
    const repos = ['ONE', 'TWO', 'THREE'].map((body) => kit.repo({ 'SKILL.md': skillMd('review', { body }) }));
    for (const { url } of repos) await kit.install(url, { onConflict: 'rename' });
    kit.git.commit(repos[0].name, { 'SKILL.md': skillMd('review', { body: 'ONE again' }) });
    kit.git.commit(repos[1].name, { README: 'gone' });
    const outcomes = Object.fromEntries((await call('skillUpdateAll')).map(({ name, outcome }) => [name, outcome]));
    expect(outcomes).toEqual({ review: 'updated', 'review-2': 'failed', 'review-3': 'unchanged' });
    const some = await call('skillUpdateAll', { skills: [{ name: 'nope' }, { name: 'review' }] });
    expect(some).toMatchObject([
      { outcome: 'failed', failure: { error: 'SKILL_NOT_FOUND' } },
      { outcome: 'unchanged' },
    ]);
    expect([await kit.text('review'), await kit.text('review-2')]).toEqual(['ONE again\n', 'TWO\n']);
  });

  it('takes an update once when asked twice at once', async () => {
    const { url, name } = kit.repo({ 'SKILL.md': text() });
    await kit.install(url);
    kit.git.commit(name, { 'SKILL.md': text({ 1: 'two' }) });
    const replies = await Promise.all([call('skillUpdate', { name: 'a' }), call('skillUpdate', { name: 'a' })]);
    expect([replies.map(({ outcome }) => outcome).sort(), (await kit.meta('a')).revision]).toEqual([
      ['unchanged', 'updated'],
      2,
    ]);
  });
});
