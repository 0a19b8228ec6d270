import { spawnSync } from 'node:child_process';
import { hasProgram } from './find-program';

/** For a hub that is to install public packages as this machine's own npm and uv would. */
export const OWN_REGISTRIES = Object.fromEntries(
  Object.entries(process.env).flatMap(([name, value = '']) =>
    /^(?:HOME|XDG_.+|npm_config_.+|UV_.+|PIP_.+|SSL_.+|NODE_EXTRA_CA_CERTS|HF_ENDPOINT|.+_PROXY)$/i.test(name)
      ? [[name, value]]
      : [],
  ),
);

export const canInstallPackages = (): boolean => ['bwrap', 'npm', 'uv', 'python3'].every(hasProgram);

/** As `hasProgram`, for tests that need the network too. */
export const canInstallPublicPackages = (): boolean =>
  canInstallPackages() && reachesRegistry('install public packages');

/** The same for a model from Hugging Face. */
export async function canRunPublicModel(model: string): Promise<boolean> {
  const tests = 'run a real embedding model';
  if (!hasProgram('npm') || !reachesRegistry(tests)) return false;
  const url = `${process.env.HF_ENDPOINT || 'https://huggingface.co'}/${model}/resolve/main/config.json`;
  const reply = await fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(20_000) }).catch(() => undefined);
  return reply?.ok || skip(tests, `Hugging Face does not give ${model}`);
}

const reachesRegistry = (tests: string): boolean =>
  spawnSync('npm', ['view', 'marked', 'name', '--fetch-retries=0'], { timeout: 20_000 }).status === 0 ||
  skip(tests, 'npm does not reach its registry');

function skip(tests: string, why: string): false {
  if (process.env.SKILLHUB_TEST_ALL) throw new Error(`Some tests cannot run: ${why}.`);
  console.warn(`SKIPPED the tests that ${tests}: ${why}.`);
  return false;
}
