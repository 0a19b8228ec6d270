import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import {
  addSamplePackages,
  canInstallPackages,
  findProgram,
  GitServer,
  hasProgram,
  ProxyServer,
  RegistryServer,
  scratchFolder,
  testCertificate,
  writeFiles,
} from '@skillhub/testkit';
import { usePackages } from '@skillhub/testkit/use-packages';

const kit = usePackages();
const BOTH = ['node:ink', 'uv:quill'];

describe.runIf(canInstallPackages())("no package's code runs on the host", () => {
  it("leaves install scripts and .pth files alone, whatever the operator's settings say", async () => {
    const [HOME, mark] = [scratchFolder(), join(scratchFolder(), 'ran')];
    writeFiles(HOME, { '.npmrc': 'ignore-scripts=false', '.config/uv/uv.toml': 'compile-bytecode = true' });
    const { create, install, bash } = await kit.hub({ HOME });
    const scripts = { preinstall: `touch ${mark}`, postinstall: `touch ${mark}` };
    await kit.registry.addNode('eager', '1.0.0', {}, { scripts });
    kit.registry.addWheel('eager', '1.0', { 'eager.pth': `import os; os.system('echo started; touch ${mark}')\n` });
    await create('eager', 'node:eager', 'uv:eager');
    expect(await install('eager')).toMatchObject({
      success: true,
      log: expect.stringContaining('eager has an install script, which was not run'),
    });
    expect(await bash('/packages/eager/python/bin/python -c pass')).toContain('started');
    expect(existsSync(mark)).toBe(false);
  });

  it('refuses a package that would have to be built, and dependencies on git or a folder', async () => {
    const [mark, folder, git] = [join(scratchFolder(), 'ran'), scratchFolder(), await GitServer.start()];
    onTestFinished(() => git.stop());
    const source = {
      'package.json': JSON.stringify({ name: 'raw', version: '1.0.0', scripts: { prepare: `touch ${mark}` } }),
    };
    writeFiles(folder, source);
    await kit.registry.addNode(
      'on-git',
      '1.0.0',
      {},
      { dependencies: { raw: `git+${git.commit('acme/raw', source).url}` } },
    );
    await kit.registry.addNode('on-disk', '1.0.0', {}, { dependencies: { raw: `file:${folder}` } });
    await kit.registry.addSdist('raw', '1.0', { 'setup.py': `open('${mark}', 'w')` });
    const { create, install, folders } = await kit.hub();
    const reasons = {
      'node:on-git': /comes from git/,
      'node:on-disk': /has to be built|server's disk/,
      'uv:raw': /no usable wheels/,
    };
    for (const [index, [wanted, reason]] of Object.entries(reasons).entries()) {
      await create(`s${index}`, wanted);
      expect.soft(await install(`s${index}`)).toMatchObject({ success: false, log: expect.stringMatching(reason) });
    }
    expect([existsSync(mark), folders()]).toEqual([false, []]);
  });

  it('refuses what a manager would take for a path, before it starts one', async () => {
    const { create, install } = await kit.hub();
    for (const [index, wanted] of ['node:ink@.', 'node:ink@a.tgz', 'uv:a.whl', 'uv:quill @ b'].entries()) {
      await create(`s${index}`, 'uv:quill', wanted);
      expect(await install(`s${index}`)).toMatchObject({
        success: false,
        log: expect.stringContaining('so it is refused'),
      });
    }
    expect(kit.registry.requests).toEqual([]);
  });
});

describe.runIf(canInstallPackages())('the package managers', () => {
  it("follow the operator's own files, and neither a parent folder's nor what `npm start` exports", async () => {
    const [HOME, elsewhere] = [scratchFolder(), scratchFolder()];
    const { url, requests } = kit.registry;
    writeFiles(HOME, {
      '.npmrc': `registry=${url}/npm/\n${url.slice(5)}/:_authToken=\${TEAM_TOKEN}\nglobal=true\nprefix=${elsewhere}/file/prefix`,
      '.config/uv/uv.toml': `[[index]]\nurl = "${url}/simple/"\ndefault = true`,
    });
    writeFiles(elsewhere, { file: 'Nothing can be made below this.' });
    const exported = { npm_config_local_prefix: elsewhere, npm_config_prefix: elsewhere, npm_config_tag: 'none' };
    const unset = { npm_config_registry: '', UV_DEFAULT_INDEX: '', PIP_INDEX_URL: `${url}/wrong/` };
    const { hub, create, install } = await kit.hub({ HOME, TEAM_TOKEN: 'team-token', ...exported, ...unset });
    writeFiles(hub.folder, {
      'package.json': JSON.stringify({ workspaces: ['home/environments/*/node'] }),
      '.npmrc': `registry=${url}/wrong/`,
      'pyproject.toml': `[project]\nname = "above"\nversion = "1"\n[tool.uv]\nindex-url = "${url}/wrong/"\n[tool.uv.workspace]\nmembers = ["home/environments/*/*"]`,
    });
    await create('both', ...BOTH);
    expect(await install('both')).toMatchObject({ success: true, log: expect.not.stringMatching(/warn/i) });
    expect(requests.filter((request) => request.url?.includes('wrong'))).toEqual([]);
    expect(requests.find((request) => request.url === '/npm/ink')?.headers.authorization).toBe('Bearer team-token');
  });

  it("go through the operator's proxy", async () => {
    const proxy = await ProxyServer.start('me:pass-word');
    onTestFinished(() => proxy.stop());
    const { create, install } = await kit.hub({ HTTP_PROXY: proxy.url.replace('//', '//me:pass-word@') });
    for (const [index, wanted] of BOTH.entries()) {
      proxy.passed = 0;
      await create(`s${index}`, wanted);
      expect(await install(`s${index}`)).toMatchObject({ success: true });
      expect(proxy.passed).toBeGreaterThan(0);
    }
  });

  it.runIf(hasProgram('openssl'))("trust the operator's CA, and no stranger's", async () => {
    const { ca, ...tls } = testCertificate();
    const [registry, folder] = [await RegistryServer.start(tls), scratchFolder()];
    onTestFinished(() => registry.stop());
    await addSamplePackages(registry);
    writeFiles(folder, { 'ca.pem': ca });
    const trust = { SSL_CERT_FILE: join(folder, 'ca.pem'), npm_config_cafile: join(folder, 'ca.pem') };
    for (const env of [trust, { UV_HTTP_RETRIES: '0' }]) {
      const { create, install } = await kit.hub({ ...registry.env, ...env });
      await create('both', ...BOTH);
      expect(await install('both')).toMatchObject({ success: env === trust });
    }
  });

  it("use pip's index when uv has none, and log neither its password nor a skill's secret", async () => {
    const withLogin = kit.registry.url.replace('//', '//deploy-user:pass-word@');
    const { admin, create, install } = await kit.hub({
      UV_DEFAULT_INDEX: '',
      PIP_INDEX_URL: `${withLogin}/simple/`,
      npm_config_registry: `${withLogin}/npm/`,
    });
    await create('both', 'uv:quill', 'node:hush-hush');
    await admin.call('skillSetSecret', { name: 'both', variable: 'KEY', value: 'hush-hush' });
    const { success, log } = await install('both');
    expect([success, log]).toEqual([false, expect.stringMatching(/\+ quill==2.0.0[^]*404.*127.0.0.1.*\[secret KEY\]/)]);
    expect(log).not.toMatch(/deploy-user|pass-word|hush-hush/);
  });

  it('give up on a registry that says nothing', async () => {
    const patience = {
      npm_config_fetch_timeout: '300',
      npm_config_fetch_retries: '0',
      UV_HTTP_TIMEOUT: '1',
      UV_HTTP_RETRIES: '0',
    };
    const { create, install } = await kit.hub(patience);
    kit.registry.pause();
    for (const [index, wanted] of BOTH.entries()) {
      await create(`s${index}`, wanted);
      expect(await install(`s${index}`)).toMatchObject({
        success: false,
        log: expect.stringMatching(/timeout|timed out/i),
      });
    }
  });

  it('are named, with a way to get them, when they are missing', async () => {
    const PATH = scratchFolder();
    symlinkSync(findProgram('bwrap') ?? '', join(PATH, 'bwrap'));
    const { create, install } = await kit.hub({ PATH });
    await create('node', 'node:ink');
    await create('python', 'uv:quill');
    expect(await install('node')).toMatchObject({
      success: false,
      log: expect.stringMatching(/npm is not installed.*Node.js/),
    });
    expect(await install('python')).toMatchObject({
      success: false,
      log: expect.stringMatching(/uv is not installed.*pipx install uv/),
    });
  });
});
