import { existsSync, realpathSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import type { Environment } from '../readiness/setup';
import type { Sandbox } from '../sandbox/sandbox';
import { removeFolder } from '../workspace/remove-folder';

const RECORD = 'environment.json';

const [Text, Names] = [Type.String(), Type.Array(Type.String())];
const Entry = Type.Object({
  skillId: Type.Integer(),
  installedAt: Type.Integer(),
  packages: Type.Array(Type.Object({ kind: Text, package: Text, name: Text, version: Text })),
  programs: Type.Object({ node: Names, uv: Names }),
  python: Type.Union([Type.Object({ library: Text, interpreter: Text }), Type.Null()]),
});

export type Contents = Omit<Static<typeof Entry>, 'skillId' | 'installedAt'>;
export type StoredEnvironment = Static<typeof Entry> & { folder: string };

/** Environments on disk. A folder counts once it holds its record, which is written last and removed first. */
export class EnvironmentStore {
  constructor(private readonly root: string) {}

  /** The newest of each skill, by its id. All else is what a crash left, and is removed. */
  async load(): Promise<Map<number, StoredEnvironment>> {
    await mkdir(this.root, { recursive: true });
    const folders = (await readdir(this.root)).map((name) => join(this.root, name));
    const whole: StoredEnvironment[] = [];
    for (const folder of folders) {
      const record: unknown = await readFile(join(folder, RECORD), 'utf8')
        .then(JSON.parse)
        .catch(() => undefined);
      if (Value.Check(Entry, record)) whole.push({ ...record, folder });
    }
    const newest = new Map(whole.sort((a, b) => a.installedAt - b.installedAt).map((one) => [one.skillId, one]));
    const kept = new Set([...newest.values()].map(({ folder }) => folder));
    for (const folder of folders) if (!kept.has(folder)) await rm(folder, { recursive: true, force: true });
    return newest;
  }

  /** If `fill` throws, nothing is left. */
  async create(skillId: number, fill: (folder: string) => Promise<Contents>): Promise<StoredEnvironment> {
    await mkdir(this.root, { recursive: true });
    const folder = await mkdtemp(join(this.root, `${skillId}-`));
    try {
      const record = { ...(await fill(folder)), skillId, installedAt: Date.now() };
      await writeFile(join(folder, `${RECORD}.new`), JSON.stringify(record), { flush: true });
      await rename(join(folder, `${RECORD}.new`), join(folder, RECORD));
      return { ...record, folder };
    } catch (error) {
      await removeFolder(folder);
      throw error;
    }
  }

  async remove({ folder }: StoredEnvironment): Promise<void> {
    await rm(join(folder, RECORD), { force: true });
    await removeFolder(folder);
  }
}

/** As much of it as this sandbox can run. Libraries are made for one Python, and are of no use once that is gone or changed. */
export function usablePart(
  stored: StoredEnvironment,
  sandbox: Pick<Sandbox, 'lacks' | 'python'>,
): Environment | undefined {
  if (sandbox.lacks.includes('packages')) return undefined;
  const { folder, python, programs } = stored;
  const hasNode = !sandbox.lacks.includes('node') && existsSync(join(folder, 'node/node_modules'));
  const hasPython =
    python !== null &&
    existsSync(join(folder, 'python/bin/python')) &&
    sandbox.python !== undefined &&
    existsSync(sandbox.python) &&
    realpathSync(sandbox.python) === python.interpreter;
  const packages = stored.packages.filter(({ kind }) => (kind === 'node' ? hasNode : hasPython));
  if (packages.length === 0) return undefined;
  return {
    folder,
    packages,
    programs: [...(hasNode ? programs.node : []), ...(hasPython ? programs.uv : [])],
    modules: packages.filter(({ kind }) => kind === 'node').map(({ name }) => name),
    python: hasPython ? python.library : null,
  };
}
