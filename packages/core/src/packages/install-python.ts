import { readdir, realpath, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Site } from './site';
import { InstallFailure } from './install-failure';
import { uvVariables } from './manager-variables';
import type { Requirement } from './read-requirement';
import { runManager } from './run-manager';

/** uv takes its project's settings from the nearest root, so it finds none of a folder above. */
const OWN_ROOT = '[project]\nname = "environment"\nversion = "0"\n\n[tool.uv.workspace]\n';

export interface VirtualEnvironment {
  /** The folder in `python/lib`. */
  library: string;
  /** The file that the sandbox's `python3` led to. */
  interpreter: string;
  /** What was in `python/bin` before any package. */
  ownFiles: string[];
}

/** Fills `python`. From the moment it holds a package, its Python runs that package's .pth files: never start it on the host. */
export async function installPython(wanted: readonly Requirement[], site: Site): Promise<VirtualEnvironment> {
  const { python } = site.sandbox;
  if (!python)
    throw new InstallFailure(
      'The sandbox has no python3. Install it on the server (on Debian and Ubuntu, `apt install python3`), or show its folder to the sandbox with SKILLHUB_SANDBOX_PATHS.',
    );
  const folder = join(site.folder, 'python');
  const variables = { ...uvVariables(site.variables), TMPDIR: site.scratch, UV_CACHE_DIR: join(site.scratch, 'uv') };
  const uv = (...args: string[]) =>
    runManager('uv', ['--no-python-downloads', '--no-progress', ...args], { ...site, cwd: site.scratch, variables });
  await writeFile(join(site.scratch, 'pyproject.toml'), OWN_ROOT);

  const requirements = wanted.map(({ name, range }) => name + range);
  site.log(`Installing with uv: ${requirements.join(', ')}`);
  await uv('venv', '--quiet', '--no-project', '--relocatable', '--python', python, folder);
  const [[library = ''], ownFiles] = await Promise.all([readdir(join(folder, 'lib')), readdir(join(folder, 'bin'))]);
  const options = ['--no-build', '--no-compile-bytecode', '--no-system', '--link-mode=copy'];
  await uv('pip', 'install', ...options, '--python', join(folder, 'bin/python'), '--', ...requirements);
  return { library, ownFiles, interpreter: await realpath(python) };
}
