import { describe, expect, it } from 'vitest';
import { canInstallPackages, skillMd, skillWith, writeFiles } from '@skillhub/testkit';
import { usePackages } from '@skillhub/testkit/use-packages';

const kit = usePackages();

const SCRIPTS = {
  'esm.mjs': "#!/usr/bin/env node\nimport { version } from 'ink';\nconsole.log('ink', version);",
  'cjs.cjs': "console.log('ink', require('ink').version);",
  'calls.mjs': "import { execSync } from 'node:child_process';\nexecSync('ink; quill', { stdio: 'inherit' });",
  'lib.py': "#!/usr/bin/env python3\nimport quill\nprint('quill', quill.version)",
  'fixed.py': "#!/usr/bin/python3\nimport quill\nprint('quill', quill.version)",
  'calls.py': "import subprocess\nsubprocess.run(['ink'])\nsubprocess.run(['quill'])",
  'calls.sh': "#!/bin/bash\nink\nquill\npython3 -c 'import quill; quill.main()'",
};

/** The skills `old` and `new` want different versions of the same two packages. */
async function twoSkills() {
  const hub = await kit.hub();
  for (const [name, version] of Object.entries({ old: '1.0.0', new: '2.0.0' })) {
    const scripts = Object.entries(SCRIPTS).map(([file, text]) => [`${name}/scripts/${file}`, text]);
    const entry = skillWith(name, `node:ink@${version}`, `uv:quill==${version}`);
    writeFiles(hub.hub.skillsDir, { ...Object.fromEntries(scripts), [`${name}/SKILL.md`]: entry });
    await expect.poll(() => hub.state(name)).toBe('needs-setup');
  }
  for (const outcome of await Promise.all([hub.install('old'), hub.install('new')]))
    expect(outcome).toMatchObject({ success: true });
  return {
    ...hub,
    printed: async (command: string) => (await hub.bash(command)).match(/^(?:ink|quill) \d|.*Error.*/gm)?.join(),
  };
}

describe.runIf(canInstallPackages())('installed packages', () => {
  it("are found by each skill's own scripts, in one command and from any folder, though the versions differ", async () => {
    const { printed, state } = await twoSkills();
    expect([await state('old'), await state('new')]).toEqual(['ready', 'ready']);
    const ways = {
      'node $/scripts/esm.mjs': 'ink #',
      'node $/scripts/cjs.cjs': 'ink #',
      '$/scripts/esm.mjs': 'ink #',
      'cd $/scripts && node esm.mjs': 'ink #',
      'python3 $/scripts/lib.py': 'quill #',
      'python -u $/scripts/lib.py': 'quill #',
      'python3 -W ignore $/scripts/lib.py': 'quill #',
      '$/scripts/lib.py': 'quill #',
      '$/scripts/fixed.py': 'quill #',
      'cd $ && python3 scripts/lib.py': 'quill #',
      'cd $ && python3 -m scripts.lib': 'quill #',
      'node $/scripts/calls.mjs': 'ink #,quill #',
      'python3 $/scripts/calls.py': 'ink #,quill #',
      'bash $/scripts/calls.sh': 'ink #,quill #,quill #',
      'sh $/scripts/calls.sh': 'ink #,quill #,quill #',
      '$/scripts/calls.sh': 'ink #,quill #,quill #',
    };
    for (const [way, expected] of Object.entries(ways)) {
      const command = `cd /tmp; (${way.replace('$', '/skills/old')}); cd /; (${way.replace('$', '/skills/new')})`;
      expect
        .soft(await printed(command), way)
        .toBe(`${expected.replaceAll('#', '1')},${expected.replaceAll('#', '2')}`);
    }
  });

  it("serve the model's own code and bare commands, from the skill that the command names", async () => {
    const { printed, admin } = await twoSkills();
    const own = `ink; quill; python3 -c 'import quill; quill.main()'; node -p '"ink " + require("ink").version'
      cat > own.mjs <<< "import { version } from 'ink'; console.log('ink', version)"; node own.mjs
      cat > own.py <<< 'import quill; quill.main()'; python3 own.py`;
    const all = (n: number) => ['ink', 'quill', 'quill', 'ink', 'ink', 'quill'].map((name) => `${name} ${n}`).join();
    expect(await printed(`ls /skills/new; ${own}`)).toBe(all(2));
    expect(await printed(`ls /skills/old; ${own}`)).toBe(all(1));
    await admin.call('skillSetStatus', { name: 'old', status: 0 });
    expect(await printed(own)).toBe(all(2));
  });

  it('are read-only, and come with their dependencies and bytecode', async () => {
    const { create, install, bash } = await kit.hub();
    kit.registry.addWheel('desk-set', '3.1', { 'desk.py': 'from quill import main' }, { requires: ['quill<2'] });
    await kit.registry.addNode(
      '@acme/desk',
      '3.1.0',
      { 'index.js': "module.exports = require('ink')" },
      { dependencies: { ink: '^1' } },
    );
    await create('desk', 'uv:Desk_Set@3.1', 'node:@acme/desk');
    expect(await install('desk')).toMatchObject({
      success: true,
      log: expect.stringContaining('Installed @acme/desk (3.1.0).'),
    });
    expect(await bash(`python3 -c 'import desk; desk.main()'; node -p 'require("@acme/desk").version'`)).toMatch(
      /quill 1.0.0\n1.0.0/,
    );
    expect(await bash('ls /packages/desk/python/lib/*/site-packages/__pycache__')).toMatch(/desk\..*pyc\nquill\..*pyc/);
    expect(await bash('touch /packages/desk/node/x')).toContain('Read-only');
    expect(await bash('ls /packages/desk')).toMatch(/^environment.json\nnode\npython\n/);
  });

  it("meet a skill's need for their commands, but not for the virtual environment's own files", async () => {
    const { admin, install, state } = await kit.hub();
    const declare = (name: string, bins: string[], promised: string[]) => {
      const openclaw = {
        requires: { bins },
        install: [
          { kind: 'brew', formula: 'quill' },
          { kind: 'uv', package: 'quill', bins: promised },
        ],
      };
      return admin.call('skillCreate', {
        name,
        content: skillMd(name, { extra: `metadata: ${JSON.stringify({ openclaw })}` }),
      });
    };
    await declare('writer', ['quill'], ['quill']);
    await declare('greedy', ['activate'], []);
    await declare('mistaken', [], ['quilt']);
    expect(await state('writer')).toBe('needs-setup');
    expect(await install('writer')).toMatchObject({ success: true });
    expect(await state('writer')).toBe('ready');
    expect(await install('greedy')).toMatchObject({
      success: true,
      log: expect.stringMatching(/not ready yet.*activate/),
    });
    expect(await install('mistaken')).toMatchObject({ success: false, log: expect.stringContaining('to bring quilt') });
  });
});
