import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { skillMd } from '@skillhub/testkit';
import { SANDBOXES, useSandbox } from '@skillhub/testkit/use-sandbox';

const VALUE = `wk-9f3 "it's" $(x) 密钥`;
const needsKey = (name) => skillMd(name, { extra: 'metadata: {openclaw: {requires: {env: [API_KEY]}}}' });

describe.each(SANDBOXES)('secrets in the %s sandbox', (kind) => {
  const kit = useSandbox(kind, { SKILLHUB_SECRET: 'first key' });
  const set = (name, value, variable = 'API_KEY') => kit.hub.admin.call('skillSetSecret', { name, variable, value });
  const show = { executable: '#!/bin/bash\necho "$API_KEY" | tr a-z A-Z\n' };
  const install = () =>
    kit.install(
      kit.repo({
        'a/SKILL.md': needsKey('a'),
        'a/show.sh': show,
        'b/SKILL.md': needsKey('b'),
        'b/show.sh': show,
        'c/SKILL.md': skillMd('c'),
      }).url,
    );

  it('reach only agents that may use the skill, exactly as they were typed', async () => {
    await install();
    await set('a', ` ${VALUE}\n`);
    const [agent, other] = [await kit.shell({ skills: ['a'] }), await kit.shell({ skills: ['b', 'c'] })];
    await agent.tool('write_file', { path: 'expected', content: VALUE });
    const probe = '[ "$API_KEY" = "$(cat expected)" ] && echo same || echo "[$API_KEY]"';
    expect([await agent.output(probe), await other.output('echo "[$API_KEY]"')]).toEqual(['same', '[]']);
    await kit.hub.admin.call('skillSetStatus', { name: 'a', status: 0 });
    expect(await agent.output(probe)).toBe('[]');
  });

  it('are masked in what tools give, and stored and logged nowhere as they are', async () => {
    await install();
    await set('a', 'wk-0123456789abcdef');
    const agent = await kit.shell();
    expect(await agent.output('echo "key=$API_KEY"; echo "$API_KEY" > kept; touch "$API_KEY"')).toBe(
      'key=[secret API_KEY]',
    );
    expect(await agent.output('printf "user:%s" "$API_KEY" | base64')).toContain('[secret API_KEY]');
    expect((await agent.tool('list_dir', {})).text).toBe('kept\n[secret API_KEY]');
    await set('a', 'wk-the-next-value');
    expect((await agent.tool('read_file', { path: 'kept' })).text).toBe('[secret API_KEY]\n');

    await kit.hub.admin.call('agentUpdate', { id: agent.id, skills: [] });
    await set('c', 'true', 'DEBUG');
    expect(await agent.output('cat kept')).toBe('[secret API_KEY]');
    expect(await (await kit.shell()).output('echo $DEBUG')).toBe('true');

    const { admin, home, output } = kit.hub;
    const audit = await admin.call('auditPage', { action: 'secret.set' });
    expect(audit.list[1]).toMatchObject({ actor: 'admin', subject: 'a', detail: 'API_KEY' });
    const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const seen = [
      output,
      audit,
      await admin.call('skillReadiness', { name: 'a' }),
      await kit.info('a'),
      await agent.context(),
    ];
    expect(
      JSON.stringify(seen) + files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1')),
    ).not.toContain('wk-the-next-value');
  });

  it("give each skill's script its own value where two use one name", async () => {
    await install();
    await Promise.all([set('a', 'first-value'), set('b', 'second-value')]);
    const agent = await kit.shell();
    expect([await agent.output('/skills/a/show.sh'), await agent.output('bash /skills/b/show.sh')]).toEqual([
      'FIRST-VALUE',
      'SECOND-VALUE',
    ]);
    if (kind === 'bubblewrap')
      expect(await agent.output('/skills/a/show.sh; cd /skills/b; sh show.sh; ./show.sh')).toBe(
        'FIRST-VALUE\nSECOND-VALUE\nSECOND-VALUE',
      );
  });

  it('may not steer the sandbox', async () => {
    await install();
    for (const variable of ['PATH', 'LD_PRELOAD', 'BASH_ENV', 'https_proxy', 'A=B', '1A'])
      expect((await kit.hub.admin.fail('skillSetSecret', { name: 'a', variable, value: 'x' })).error).toBe(
        'VALIDATION',
      );
  });

  it('outlast a restart, an edit and the trash, and count as unset under another key', async () => {
    const { admin } = kit.hub;
    await install();
    await set('a', 'first-value');
    await admin.call('skillEdit', { name: 'a', content: `${needsKey('a')}More.` });
    await admin.call('skillUninstall', { name: 'a' });
    await kit.hub.restart();
    await admin.call('skillRestore', { name: 'a' });
    expect(await (await kit.shell()).output('/skills/a/show.sh')).toBe('FIRST-VALUE');

    kit.hub.env.SKILLHUB_SECRET = 'second key';
    await kit.hub.restart();
    expect((await admin.call('skillReadiness', { name: 'a' })).secrets).toMatchObject([
      { name: 'API_KEY', state: 'unreadable' },
    ]);
    expect((await kit.meta('a')).state).toBe('needs-setup');
    await set('a', 'new-value');
    expect((await kit.meta('a')).state).toBe('ready');
    await set('a', '');
    expect((await kit.meta('a')).state).toBe('needs-setup');
  });
});
