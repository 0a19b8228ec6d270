import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Installer } from '@skillhub/contract';
import { removeFolder } from '../workspace/remove-folder';
import type { Contents } from './environment-store';
import { InstallFailure } from './install-failure';
import { installNode } from './install-node';
import { installPython } from './install-python';
import { compileLibraries, probeEnvironment } from './probe-environment';
import { readRequirement } from './read-requirement';
import type { Site } from './site';

/** Installs into an empty folder, and gives what the sandbox then finds there. Throws `InstallFailure` if that is not all. */
export async function buildEnvironment(installers: readonly Installer[], at: Omit<Site, 'scratch'>): Promise<Contents> {
  const wanted = installers.map((installer) => {
    const requirement = readRequirement(installer);
    if (requirement) return { ...installer, ...requirement };
    throw new InstallFailure(`"${installer.package}" is not a package's name with a version range, so it is refused.`);
  });
  const [node, uv] = [wanted.filter(({ kind }) => kind === 'node'), wanted.filter(({ kind }) => kind === 'uv')];
  const site = { ...at, scratch: join(at.folder, 'scratch') };
  await mkdir(site.scratch);

  const python = uv.length ? await installPython(uv, site) : undefined;
  if (node.length) await installNode(node, site);
  if (python) {
    site.log('Compiling the Python libraries in the sandbox.');
    await compileLibraries(site);
  }
  site.log('Checking them in the sandbox.');
  const namesOf = (some: typeof wanted) => [...new Set(some.map(({ name }) => name))];
  const found = await probeEnvironment({ node: namesOf(node), uv: namesOf(uv) }, site);
  const programs = {
    node: found.programs.node,
    uv: found.programs.uv.filter((name) => !python?.ownFiles.includes(name)),
  };
  const packages = wanted.map(({ kind, name, package: written, programs: promised = [] }) => {
    const version = found.versions.get(`${kind} ${name}`);
    if (!version) throw new InstallFailure(`The sandbox does not find ${written}.`);
    const missing = promised.filter(
      (program) => ![programs.node, programs.uv, site.sandbox.programs].some((some) => some.includes(program)),
    );
    if (missing.length)
      throw new InstallFailure(`The skill expects ${written} to bring ${missing.join(', ')}, and it does not.`);
    return { kind, name, package: written, version };
  });
  await removeFolder(site.scratch);
  return { packages, programs, python: python ? { library: python.library, interpreter: python.interpreter } : null };
}
