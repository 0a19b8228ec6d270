import { spawnSync } from 'node:child_process';
import { hasProgram } from './find-program';

/** For a hub that is to install public packages as this machine's own npm and uv would. */
export const OWN_REGISTRIES = Object.fromEntries(
  Object.entries(process.env).flatMap(([name, value = '']) =>
    /^(?:HOME|XDG_.+|npm_config_.+|UV_.+|PIP_.+|SSL_.+|NODE_EXTRA_CA_CERTS|.+_PROXY)$/i.test(name)
      ? [[name, value]]
      : [],
  ),
);

export const canInstallPackages = (): boolean => ['bwrap', 'npm', 'uv', 'python3'].every(hasProgram);

/** As `hasProgram`, for tests that need the network too. */
export function canInstallPublicPackages(): boolean {
  if (!canInstallPackages()) return false;
  if (spawnSync('npm', ['view', 'marked', 'name', '--fetch-retries=0'], { timeout: 20_000 }).status === 0) return true;
  if (process.env.SKILLHUB_TEST_ALL) throw new Error('Some tests cannot run: npm does not reach its registry.');
  console.warn('SKIPPED the tests that install public packages: npm does not reach its registry.');
  return false;
}
