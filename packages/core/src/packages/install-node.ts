import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InstallFailure } from './install-failure';
import type { Site } from './site';
import { npmVariables } from './manager-variables';
import type { Requirement } from './read-requirement';
import { runManager } from './run-manager';

/** These win over the operator's settings, which were made for other work. */
const OPTIONS = [
  '--ignore-scripts',
  // No project above this one is looked for, so neither is its .npmrc.
  '--workspaces=false',
  ...['--global=false', '--location=project', '--dry-run=false', '--package-lock', '--package-lock-only=false'],
  ...['--install-strategy=hoisted', '--install-links', '--bin-links', '--include=optional'],
  ...['--no-audit', '--no-fund', '--no-update-notifier', '--no-progress', '--loglevel=http', '--logs-max=0'],
];

/**
 * For a dependency on a repository or a folder, npm 10 runs git and `prepare` whatever its options say.
 * So npm is left unable to start any program.
 */
const NO_PROGRAMS = `
import { ChildProcess } from 'node:child_process';
ChildProcess.prototype.spawn = () => {
  throw new Error('A dependency comes from git or has to be built, and no such thing is done on the server.');
};`;

interface Lock {
  packages: Record<string, { resolved?: string; hasInstallScript?: boolean }>;
}

/** Fills `node/node_modules`. */
export async function installNode(wanted: readonly Requirement[], site: Omit<Site, 'sandbox'>): Promise<void> {
  const cwd = join(site.folder, 'node');
  const dependencies: Record<string, string> = {};
  for (const { name, range } of wanted) {
    if (Object.hasOwn(dependencies, name) && dependencies[name] !== range)
      throw new InstallFailure(`The skill asks for ${name} twice, as ${dependencies[name]} and as ${range}.`);
    dependencies[name] = range;
  }
  await mkdir(cwd);
  await writeFile(join(cwd, 'package.json'), JSON.stringify({ private: true, dependencies }));

  site.log(`Installing with npm: ${wanted.map(({ name, range }) => `${name}@${range}`).join(', ')}`);
  const variables = {
    ...npmVariables(site.variables),
    TMPDIR: site.scratch,
    NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(NO_PROGRAMS)}`,
  };
  await runManager('npm', ['install', ...OPTIONS, `--cache=${join(site.scratch, 'npm')}`], { ...site, cwd, variables });

  const { packages } = JSON.parse(await readFile(join(cwd, 'package-lock.json'), 'utf8')) as Lock;
  for (const [path, { resolved, hasInstallScript }] of Object.entries(packages)) {
    const name = path.split('node_modules/').at(-1);
    if (resolved && !/^https?:/.test(resolved))
      throw new InstallFailure(`The dependency ${name} comes from git or from the server's disk, not from a registry.`);
    if (hasInstallScript) site.log(`${name} has an install script, which was not run. It may not work without it.`);
  }
}
