import { describe, expect, it } from 'vitest';
import { hasProgram } from '@skillhub/testkit';
import { PDF, skillThat, useBuilder } from '@skillhub/testkit/use-builder';
import { usePackages } from '@skillhub/testkit/use-packages';
import { SANDBOXES } from '@skillhub/testkit/use-sandbox';

const STEP = 'Extract tables from PDF files';
const scripted = (path, script, more = {}) => ({ body: `Run ${path}.`, files: { [path]: script }, ...more });

describe.each(SANDBOXES)('in the %s sandbox', (kind) => {
  const kit = useBuilder({ SKILLHUB_SANDBOX: kind });
  const trialOf = async (...more) => (await kit.recommend(STEP, ...more)).named(PDF[0]).trial;

  it('tries an outside skill without installing it, once for each fingerprint', async () => {
    await kit.outside(skillThat(...PDF, scripted("scripts/it's $HOME.sh", 'echo "usage: extract $1"\r\n')));
    const { trial, key } = (await kit.recommend(STEP)).named(PDF[0]);
    expect(trial).toMatchObject({ result: 'pass', runs: [{ outcome: 'started', output: 'usage: extract --help' }] });
    expect(trial.reason.text).toContain('The task itself was not tried.');
    expect(await kit.names()).toEqual([]);
    expect(await trialOf()).toEqual(trial);
    expect((await trialOf({}, { retry: [key] })).time).not.toBe(trial.time);
  });

  it('gives a trial no secret, no other skill, no network and an empty workspace', async () => {
    const script = `echo "key=[$PDF_KEY] files=[$(ls -A /workspace)] skills=[$(ls /skills)]"
      curl -s -m 2 ${kit.hub.url}/health >/dev/null 2>&1 && echo reached || echo offline`;
    const extra = 'metadata:\n  openclaw:\n    primaryEnv: PDF_KEY';
    await kit.library(skillThat(...PDF, scripted('look.sh', script, { extra })), skillThat('other', 'Bakes.'));
    await kit.hub.admin.call('skillSetSecret', { name: PDF[0], variable: 'PDF_KEY', value: 'a real secret' });
    expect((await trialOf()).runs).toMatchObject([{ output: 'key=[] files=[] skills=[on-trial] offline' }]);
  });

  it.runIf(kind === 'embedded' || hasProgram('python3'))(
    'gives the step of a broken skill to the next one',
    async () => {
      await kit.outside(skillThat(...PDF, scripted('scripts/go.py', 'def broken(:\n')), skillThat('plumber', PDF[1]));
      const { picks, named } = await kit.recommend(STEP);
      expect(picks).toEqual(['plumber']);
      expect(named(PDF[0])).toMatchObject({ trial: { result: 'fail' }, gates: [{ reason: { code: 'trial-failed' } }] });
      expect(named('plumber').trial).toMatchObject({
        result: 'not-run',
        time: null,
        reason: { code: 'trial-no-scripts' },
      });
    },
  );

  it('does not call it a failure when a script lacks a program', async () => {
    await kit.outside(skillThat(...PDF, scripted('go.sh', 'no-such-program "$@"')));
    expect(await trialOf()).toMatchObject({ result: 'not-run', reason: { params: { needs: 'no-such-program' } } });
  });

  it('never runs a skill that failed a gate, even when it is picked and asked for', async () => {
    await kit.outside(skillThat(...PDF, scripted('go.sh', 'echo ran', { extra: 'license: Proprietary' })));
    const { key } = (await kit.recommend(STEP)).named(PDF[0]);
    const { candidates } = await kit.recommend([{ title: STEP, use: key }], {}, { retry: [key] });
    expect(candidates).toMatchObject([{ role: 'required', trial: { reason: { code: 'trial-barred' }, runs: [] } }]);
  });
});

describe.runIf(SANDBOXES.includes('bubblewrap'))('with packages', () => {
  const kit = usePackages();

  it('passes a skill once its own packages are installed', async () => {
    const { admin, install } = await kit.hub();
    const extra = 'metadata: { install: [{ kind: node, package: ink }] }';
    const { data } = await admin.upload(
      skillThat(...PDF, scripted('go.cjs', "console.log(require('ink').version)", { extra })),
    );
    await admin.call('skillInstall', { url: data.url, skills: '*' });
    const ask = async (retry) =>
      (await admin.call('builderRecommend', { plan: { goal: '', steps: STEP }, retry })).candidates[0];
    const { key, trial } = await ask();
    expect(trial).toMatchObject({ result: 'not-run', reason: { params: { needs: 'ink' } } });
    await install(PDF[0]);
    expect((await ask([key])).trial).toMatchObject({ result: 'pass', runs: [{ output: '2.0.0' }] });
  });
});
