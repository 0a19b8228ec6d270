import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { SandboxLimits, Trial } from '@skillhub/contract';
import type { Environment } from '../../readiness/setup';
import { PACKAGES, SKILLS } from '../../sandbox/layout';
import { runCommand } from '../../sandbox/run-command';
import type { Sandbox } from '../../sandbox/sandbox';
import { asRunnable } from '../../sandbox/view/as-runnable';
import { isSafePath } from '../../tree/paths';
import type { FileContent } from '../../tree/prepare-revision';
import { removeFolder } from '../../workspace/remove-folder';
import type { Prospect } from './prospect';
import { oneLine, reason } from './reason';
import { scriptsToTry } from './scripts';

type Run = Trial['runs'][number];

const MOST_SCRIPTS = 4;
const SECONDS = 10;
/** Of each end of a script's output. */
const SEEN_BYTES = 2000;
const FOLDER = `${SKILLS}/on-trial`;

const LACKS =
  /No module named '?([\w.-]+)|Cannot find (?:module|package) '([^'/.][^']*)'|([\w.-]+): (?:command )?not found/;

interface TrialGround {
  sandbox: Sandbox;
  limits: SandboxLimits;
  /** A folder of the host for this trial alone, which is removed afterwards. */
  folder: string;
  /** The skill's packages, if it is installed and has any. */
  environment: Environment | undefined;
}

/** Asks each script for `--help`, with no network, no secrets, no other skill and an empty workspace. */
export async function runTrial(prospect: Prospect, tree: readonly FileContent[], ground: TrialGround): Promise<Trial> {
  const scripts = scriptsToTry(prospect);
  const runs: Run[] = [];
  try {
    for (const { path, bytes } of tree.filter((file) => isSafePath(file.path))) {
      const target = join(ground.folder, 'skill', path);
      await mkdir(dirname(target), { recursive: true });
      await writeFile(target, asRunnable(path, bytes).bytes, { mode: 0o755 });
    }
    for (const [at, script] of scripts.slice(0, MOST_SCRIPTS).entries()) runs.push(await tryScript(script, ground, at));
  } finally {
    await removeFolder(ground.folder);
  }
  return { ...verdictOf(runs, scripts.length), time: new Date().toISOString(), runs };
}

async function tryScript(
  { path, program, parse }: ReturnType<typeof scriptsToTry>[number],
  { sandbox, limits, folder, environment }: TrialGround,
  at: number,
): Promise<Run> {
  const [workspace, tmp] = [join(folder, `workspace-${at}`), join(folder, `tmp-${at}`)];
  for (const each of [workspace, tmp]) await mkdir(each, { recursive: true });
  const packageFolder = `${PACKAGES}/on-trial`;
  const run = async (start: string) => {
    const job = {
      // The path is the skill's text, so it goes in a variable.
      command: start.replace('%', '"$SCRIPT"'),
      variables: { SCRIPT: `${FOLDER}/${path}` },
      workspace,
      tmp,
      mounts: [
        { from: join(folder, 'skill'), to: FOLDER },
        ...(environment ? [{ from: environment.folder, to: packageFolder }] : []),
      ],
      provisions: [{ folder: FOLDER, packageFolder, environment, secrets: {}, inUse: true }],
      proxy: undefined,
      limits: { ...limits, seconds: Math.min(limits.seconds, SECONDS) },
    };
    const { output, exitCode, endedBy } = await runCommand(sandbox, job, new AbortController().signal);
    const text = `${output.subarray(0, -SEEN_BYTES).toString('utf8', 0, SEEN_BYTES)}${output.subarray(-SEEN_BYTES).toString()}`;
    const shown = { file: path, command: start.replace('%', () => path), output: oneLine(text.slice(-400), 400) };
    return { shown, text, isOk: exitCode === 0, endedBy };
  };

  const { shown, text, isOk, endedBy } = await run(`${program} % --help`);
  if (LACKS.test(text)) return { ...shown, outcome: 'lacks', output: LACKS.exec(text)?.[0] ?? '' };
  const hasAnswered = isOk ? text.trim() !== '' : /usage\b|用法/i.test(text) && !/Traceback|SyntaxError/.test(text);
  if (!endedBy && hasAnswered) return { ...shown, outcome: 'started' };
  // The embedded shell parses less than bash does, so its word condemns no script.
  const parsed = sandbox.kind === 'embedded' && program === 'bash' ? undefined : await run(`${parse} %`);
  const isBroken = parsed && !parsed.isOk && /syntax ?error|(?:Indentation|Tab)Error|unexpected EOF/i.test(parsed.text);
  return isBroken ? { ...parsed.shown, outcome: 'broken' } : { ...shown, outcome: 'unclear' };
}

function verdictOf(runs: readonly Run[], scripts: number): Pick<Trial, 'result' | 'reason'> {
  const that = (outcome: Run['outcome']) => runs.filter((run) => run.outcome === outcome);
  const [broken] = that('broken');
  if (broken) return { result: 'fail', reason: reason('trial-broken', { file: broken.file }) };
  const started = that('started').length;
  if (started) return { result: 'pass', reason: reason('trial-started', { started, scripts }) };
  const needs = new Set(that('lacks').flatMap(({ output }) => LACKS.exec(output)?.slice(1).find(Boolean) ?? []));
  return {
    result: 'not-run',
    reason: needs.size ? reason('trial-lacks', { needs: [...needs] }) : reason('trial-unclear'),
  };
}
