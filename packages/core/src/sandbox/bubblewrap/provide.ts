import { INVOKED, SKILLS } from '../layout';
import type { Provision, SandboxJob } from '../sandbox';
import { quote, RUNTIME } from './runtime-files';

const PYTHON_BASE = '/run/python';

export interface Provided {
  variables: Record<string, string>;
  /** By path. */
  files: Record<string, string>;
  links: Map<string, string>;
}

/**
 * How commands find skills' packages. A skill's own script gets that skill's, through `/run/provisions.sh`.
 * Any other code, such as the model's own, gets those of all the agent's skills, in the job's order.
 */
export function provide({ provisions, variables }: SandboxJob, systemPath: readonly string[]): Provided {
  const links = new Map<string, string>();
  const files: Record<string, string> = { '/run/provisions.sh': switchScript(provisions, variables) };
  for (const { packageFolder, environment } of provisions) {
    for (const name of environment?.modules ?? [])
      if (!links.has(`/node_modules/${name}`))
        links.set(`/node_modules/${name}`, `${packageFolder}/node/node_modules/${name}`);
    if (!environment?.python) continue;
    // The system's Python reads this list, and a virtual environment's does not.
    const libraries = `lib/${environment.python}/site-packages`;
    const list = `${PYTHON_BASE}/${libraries}/skills.pth`;
    files[list] = `${files[list] ?? handOver(provisions)}${packageFolder}/python/${libraries}\n`;
  }
  const commands = (inUse: boolean) =>
    provisions.filter((provision) => provision.inUse === inUse).flatMap(commandFolders);
  const PATH = [`${RUNTIME}/bin`, ...commands(true), ...systemPath, ...commands(false)].join(':');
  return { variables: { PATH, PYTHONUSERBASE: PYTHON_BASE }, files, links };
}

/** A script that starts with `#!/usr/bin/python3` passes by the shim, so this line of a .pth file sends it there. */
function handOver(provisions: readonly Provision[]): string {
  const folders = provisions.filter(({ environment }) => environment?.python).map(({ folder }) => `${folder}/`);
  const isOwn = `os.path.isfile(sys.argv[0]) and os.path.realpath(sys.argv[0]).startswith(tuple(${JSON.stringify(folders)}))`;
  return `import os, sys; ${isOwn} and os.execv('${RUNTIME}/bin/python3', ['python3', *sys.argv])\n`;
}

const commandFolders = ({ packageFolder, environment }: Provision) => [
  ...(environment?.modules.length ? [`${packageFolder}/node/node_modules/.bin`] : []),
  ...(environment?.python ? [`${packageFolder}/python/bin`] : []),
];

function switchScript(provisions: readonly Provision[], common: SandboxJob['variables']): string {
  // Where nothing differs between skills, a script may be given another value on its command line.
  const disputed = new Set(
    provisions.flatMap(({ secrets }) => Object.keys(secrets).filter((name) => secrets[name] !== common[name])),
  );
  const cases = provisions.flatMap((provision) => {
    const { folder, packageFolder, environment, secrets } = provision;
    const settings = Object.entries(secrets).flatMap(([name, value]) =>
      disputed.has(name) ? `${name}=${quote(value)}` : [],
    );
    if (environment)
      settings.push(
        `PATH=${[`${RUNTIME}/bin`, ...commandFolders(provision)].join(':')}:"$PATH"`,
        `SKILLHUB_PYTHON=${environment.python ? `${packageFolder}/python/bin/python` : ''}`,
      );
    return settings.length ? `${folder}/* | ${packageFolder}/*) export ${settings.join(' ')} ;;` : [];
  });
  const others = `${SKILLS}/* | ${INVOKED}/*) unset SKILLHUB_PYTHON ;;`;
  return cases.length ? ['case $place/ in', ...cases, others, 'esac', ''].join('\n') : '';
}
