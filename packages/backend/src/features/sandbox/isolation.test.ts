import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasProgram, scratchFolder, skillMd, writeFiles } from '@skillhub/testkit';
import { SANDBOXES, useSandbox } from '@skillhub/testkit/use-sandbox';

describe.each(SANDBOXES)('the %s sandbox', (kind) => {
  const kit = useSandbox(kind, { SERVER_ONLY: 'server-only-value' });
  const workspaceOf = ({ id }) => join(kit.hub.home, 'workspaces', `scratch-${id}`);

  it('says which it is', async () => {
    expect(await kit.hub.admin.call('sandboxStatus')).toMatchObject({
      kind,
      programs: expect.arrayContaining(['ls', 'grep']),
    });
  });

  it('gives output and exit code, and shares the workspace with the file tools', async () => {
    const agent = await kit.shell();
    await agent.tool('write_file', { path: 'in put.txt', content: '你好\n' });
    expect(await agent.run('pwd; cat "in put.txt" > out.txt; echo oops >&2; exit 3')).toEqual({
      text: '/workspace\noops\n[Exit code: 3]',
      isError: true,
    });
    expect((await agent.tool('read_file', { path: '/workspace/out.txt' })).text).toBe('你好\n');
    expect(await agent.output('echo a > /tmp/note; cd /tmp; export KEPT=1; echo b > /dev/stderr')).toBe('b');
    expect(await agent.output('pwd; cat /tmp/note; echo "[$KEPT]"')).toBe('/workspace\na\n[]');
  });

  it('is not given to an agent by default', async () => {
    const agent = await kit.agent();
    expect(await agent.tool('bash', { command: 'echo hi' })).toMatchObject({
      isError: true,
      text: expect.stringContaining('no tool "bash"'),
    });
  });

  it("shows no file or variable of the server, and no other conversation's files", async () => {
    const [agent, other] = [await kit.shell(), await kit.shell()];
    await other.output('echo private > theirs.txt; echo private > /tmp/theirs.txt');
    const outside = scratchFolder();
    writeFiles(outside, { 'host.txt': 'private' });
    writeFiles(kit.hub.home, { 'planted.txt': 'private' });
    const paths = [
      `${outside}/host.txt`,
      `${kit.hub.home}/planted.txt`,
      `${workspaceOf(other)}/theirs.txt`,
      `../scratch-${other.id}/theirs.txt`,
      '../../planted.txt',
      'theirs.txt',
      '/tmp/theirs.txt',
    ];
    for (const path of paths)
      expect(await agent.run(`cat ${path}`)).toMatchObject({
        isError: true,
        text: expect.not.stringContaining('private'),
      });
    expect((await agent.run('env; cat /proc/*/environ')).text).not.toMatch(
      /server-only-value|correct horse|SKILLHUB_HOME/,
    );
    await agent.run(`mkdir -p ${outside}; echo x > ${outside}/made.txt`);
    expect(readdirSync(outside)).toEqual(['host.txt']);
  });

  it('does not follow links out, in commands or in file tools', async () => {
    const agent = await kit.shell();
    const outside = scratchFolder();
    writeFiles(outside, { 'host.txt': 'private' });
    await agent.output('mkdir sub; echo inside > sub/real.txt');
    const links = {
      file: `${outside}/host.txt`,
      folder: outside,
      up: '../..',
      fresh: `${outside}/new.txt`,
      loop: 'loop',
      near: 'sub/real.txt',
      whole: '/workspace/sub',
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(workspaceOf(agent), name));

    for (const path of ['file', 'folder/host.txt', 'up/lock.json', 'sub/../file', 'loop'])
      expect(await agent.tool('read_file', { path })).toMatchObject({
        isError: true,
        text: expect.stringMatching(/leads out|too many links/),
      });
    for (const path of ['folder', 'up']) expect((await agent.tool('list_dir', { path })).isError).toBe(true);
    for (const path of ['file', 'fresh', 'folder/new.txt'])
      expect((await agent.tool('write_file', { path, content: 'x' })).isError).toBe(true);
    expect(
      (await agent.run('cat file folder/host.txt up/lock.json; ls folder/; echo x > fresh; echo x > file')).text,
    ).not.toMatch(/private|"skills"/);
    expect([readdirSync(outside), readFileSync(`${outside}/host.txt`, 'utf8')]).toEqual([['host.txt'], 'private']);
    for (const path of ['near', 'whole/real.txt'])
      expect((await agent.tool('read_file', { path })).text).toBe('inside\n');
  });

  it.runIf(kind === 'embedded' || hasProgram('curl'))('has no network', async () => {
    let connections = 0;
    const server = createServer((_, response) => response.end('reached')).on('connection', () => connections++);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const agent = await kit.shell();
    expect((await agent.run(`curl -sS http://127.0.0.1:${server.address().port}/`)).isError).toBe(true);
    expect(connections).toBe(0);
    expect((await agent.run('echo FileNotFoundError; false')).text).not.toContain('network');
  });

  it('case 28: holds just the skills that the agent may use at that moment', async () => {
    const { admin } = kit.hub;
    await kit.install(
      kit.repo({
        'a/SKILL.md': skillMd('a'),
        'b/SKILL.md': skillMd('b'),
        'c/SKILL.md': skillMd('c'),
        'gated/SKILL.md': skillMd('gated', { extra: 'platforms: [macos]' }),
        'manual/SKILL.md': skillMd('manual', { extra: 'disable-model-invocation: true' }),
      }).url,
    );
    const [agent, other] = [
      await kit.shell({ skills: ['a', 'b', 'gated', 'manual'] }),
      await kit.shell({ skills: ['c'] }),
    ];
    const held = (shell) => shell.output('grep -rhs "^Body" /skills /invoked /plugins /packages | sort; ls /skills');
    expect([await held(agent), await held(other)]).toEqual(['Body of a.\nBody of b.\na\nb', 'Body of c.\nc']);
    await admin.call('skillSetStatus', { name: 'a', status: 0 });
    expect(await held(agent)).toBe('Body of b.\nb');
    await admin.call('skillEdit', { name: 'b', content: skillMd('b', { body: 'Body, edited.' }) });
    expect(await held(agent)).toBe('Body, edited.\nb');
    const draft = await admin.call('agentTool', {
      id: agent.id,
      draft: { skills: ['c'] },
      name: 'bash',
      args: { command: 'ls /skills' },
    });
    expect([draft.text, await held(agent)]).toEqual(['c\n[Exit code: 0]', 'Body, edited.\nb']);
    await admin.call('agentUpdate', { id: agent.id, skills: [] });
    expect(await held(agent)).toBe('');
  });

  it('case 35: lets no command change a skill, and mends a copy that was changed on disk', async () => {
    await kit.install(kit.repo({ 'SKILL.md': skillMd('a'), 'note.txt': 'approved' }).url);
    const agent = await kit.shell();
    for (const command of [
      'echo x > /skills/a/note.txt',
      'rm /skills/a/note.txt',
      'touch /skills/a/new',
      'mkdir /skills/new',
      'mv /skills/a /skills/b',
    ])
      expect((await agent.run(command)).isError, command).toBe(true);
    await agent.run('ln /skills/a/note.txt hard; echo x > hard');
    expect((await agent.tool('write_file', { path: '/skills/a/note.txt', content: 'x' })).isError).toBe(true);
    const copy = join(kit.hub.home, 'sandbox/views', String(agent.id), 'skills/a/note.txt');
    expect(readFileSync(copy, 'utf8')).toBe('approved');
    writeFileSync(copy, 'tampered');
    expect(await agent.output('cat /skills/a/note.txt')).toBe('approved');
    expect(await agent.output('cp /skills/a/note.txt mine; echo more >> mine; cat mine')).toBe('approvedmore');
  });

  it("case 31: makes a skill's own commands work as written", async () => {
    const body = [
      '`{baseDir}/scripts/hi.sh`',
      '`bash ${CLAUDE_SKILL_DIR}/scripts/hi.sh`',
      '`bash "${HERMES_SKILL_DIR}/scripts/hi.sh"`',
      '`bash ${CLAUDE_PLUGIN_ROOT}/skills/tea/scripts/hi.sh`',
      '`cd ${CLAUDE_PLUGIN_ROOT} && bash skills/other/hi.sh`',
      '`bash {baseDir}/inner/hi.sh`',
    ].join('\n');
    const script = { executable: '#!/bin/bash\necho hi\n' };
    await kit.install(
      kit.repo({
        'plugins/p/skills/tea/SKILL.md': skillMd('绿茶; $(tea) time', { body }),
        'plugins/p/skills/tea/scripts/hi.sh': script,
        'plugins/p/skills/tea/guide.md': 'Run {baseDir}/scripts/hi.sh',
        'plugins/p/skills/tea/inner/SKILL.md': skillMd('inner'),
        'plugins/p/skills/tea/inner/hi.sh': script,
        'plugins/p/skills/other/SKILL.md': skillMd('renamed'),
        'plugins/p/skills/other/hi.sh': script,
      }).url,
    );
    const agent = await kit.shell();
    const name = '绿茶; $(tea) time';
    const { text } = await agent.tool('read_skill', { name });
    const commands = [...text.matchAll(/`(.+)`/g)].map(([, command]) => command);
    expect(commands).toHaveLength(6);
    for (const command of commands) expect(await agent.output(command)).toBe('hi');
    expect((await agent.tool('read_skill', { name, path: 'guide.md' })).text).toBe(`Run ${commands[0]}`);
    for (const path of [commands[0], '{baseDir}/scripts/hi.sh', '${CLAUDE_PLUGIN_ROOT}/skills/other/hi.sh'])
      expect((await agent.tool('read_skill', { name, path })).text).toBe(script.executable);
    expect((await agent.tool('read_file', { path: commands[0] })).text).toBe(script.executable);
    expect((await agent.tool('read_skill', { name, path: 'SKILL.md' })).text).toContain('{baseDir}/scripts');

    await kit.hub.admin.call('skillSetStatus', { names: ['inner', 'renamed'], status: 0 });
    for (const command of commands.slice(4)) expect((await agent.run(command)).isError).toBe(true);
    expect((await agent.tool('read_file', { path: '/skills/inner/hi.sh' })).isError).toBe(true);
  });

  it('runs scripts that were saved on Windows, and changes no other file', async () => {
    const files = {
      'SKILL.md': skillMd('a'),
      run: '\uFEFF#!/bin/bash\r\necho one\r\n',
      'plain.sh': 'if true; then\r\necho two\r\nfi\r\n',
      'data.csv': '\uFEFFa\r\n',
    };
    await kit.install(kit.repo(files).url);
    expect(await (await kit.shell()).output('cd /skills/a; ./run; bash plain.sh; wc -c < data.csv')).toBe(
      'one\ntwo\n6',
    );
  });

  it("keeps two drafts apart, and removes a deleted agent's trials", async () => {
    const { admin } = kit.hub;
    await kit.install(kit.repo({ 'a/SKILL.md': skillMd('a'), 'b/SKILL.md': skillMd('b') }).url);
    const agents = [await kit.shell(), await kit.shell()];
    const tryWith = ({ id }, name) =>
      admin.call('agentTool', {
        id,
        draft: { skills: [name] },
        name: 'bash',
        args: { command: 'sleep 0.3; ls /skills' },
      });
    const results = await Promise.all([tryWith(agents[0], 'a'), tryWith(agents[1], 'b')]);
    expect(results.map(({ text }) => text.split('\n')[0])).toEqual(['a', 'b']);
    expect(existsSync(workspaceOf(agents[0]))).toBe(true);
    await admin.call('agentDelete', { id: agents[0].id });
    await expect.poll(() => existsSync(workspaceOf(agents[0]))).toBe(false);
  });

  it('keeps a workspace, and nothing that it derived, over a restart', async () => {
    const agent = await kit.shell();
    await agent.output('echo kept > kept.txt');
    const planted = join(kit.hub.home, 'sandbox/views', String(agent.id), 'skills/planted');
    writeFiles(planted, { 'SKILL.md': 'planted' });
    await kit.hub.restart();
    expect([await agent.output('cat kept.txt; ls /skills'), existsSync(planted)]).toEqual(['kept', false]);
  });
});
