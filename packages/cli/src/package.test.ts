import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { GitServer, ModelServer, scratchFolder, skillMd, startHub } from '@skillhub/testkit';

/** As in a user's shell: without what npm and Vitest set for this run. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_(local_prefix|user_agent))|NODE_ENV|VITEST)/.test(name),
  ),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');
const run = (cwd, program, ...args) => promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 });

/** A repository of the working tree as it is, with nothing installed or built. */
const source = scratchFolder();
beforeAll(async () => {
  const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    encoding: 'utf8',
  });
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(source, file));
  await run(source, 'git', 'init');
  await run(source, 'git', 'add', '.');
  await run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'test');
});

async function doesTheMainJob(prefix) {
  const [git, model] = await Promise.all([GitServer.start(), ModelServer.start()]);
  const settings = {
    SKILLHUB_SKILLS_DIR: '',
    SKILLHUB_SANDBOX: 'embedded',
    SKILLHUB_GIT_HOSTS: git.origin,
    SKILLHUB_MODEL_URL: model.url,
    SKILLHUB_MODEL_NAME: 'scripted',
  };
  const hub = await startHub({ command: [join(prefix, 'bin', 'skillhub')], env: settings });
  onTestFinished(() => Promise.all([hub.stop(), git.stop(), model.stop()]));

  expect(await (await fetch(`${hub.url}/agent/skills`)).text()).toContain('/assets/');
  await hub.admin.call('skillInstall', { url: git.commit('acme/tea', { 'SKILL.md': skillMd('tea') }).url });
  const { id } = await hub.admin.call('agentAdd', { name: 'helper', skills: ['tea', 'greeting'], tools: ['bash'] });
  const command = 'python3 -c "print(6 * 7)"';
  expect((await hub.admin.call('agentTool', { id, name: 'bash', args: { command } })).text).toBe('42\n[Exit code: 0]');
  const ask = async () => (await hub.admin.call('chatSend', { agentId: id, message: 'use tea' })).text;
  expect(await ask()).toContain('Body of tea.');
  await hub.admin.call('skillSetStatus', { name: 'tea', status: 0 });
  expect(await ask()).toContain('switched off');
}

it('works when installed from a git URL', async () => {
  const prefix = scratchFolder();
  await run(prefix, 'npm', 'install', '--global', '--install-links', '--prefix', prefix, `git+file://${source}`);
  await doesTheMainJob(prefix);
});

it('works when installed from the tarball that a fresh clone packs', async () => {
  const [packed, prefix] = [scratchFolder(), scratchFolder()];
  await run(source, 'npm', 'pack', '--pack-destination', packed);
  await run(prefix, 'npm', 'install', '--global', '--prefix', prefix, join(packed, readdirSync(packed)[0]));
  await doesTheMainJob(prefix);
});
