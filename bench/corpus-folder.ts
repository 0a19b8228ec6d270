import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { GitServer, startHub, type Hub } from '@skillhub/testkit';

export const DEFAULT_CORPUS = '../shared/corpus';

export interface Corpus {
  /** The packed skills and the queries. */
  source: string;
  /** Plain folders, as `<owner>/<repo>`. */
  files: string;
  repositories: string[];
  host: GitServer;
  /** A fresh, empty hub that may fetch from `host`. */
  newHub(env?: Record<string, string>): Promise<Hub>;
  /** A repository on `host` that holds the whole corpus. */
  wholeUrl(): string;
}

/** Serves the corpus over git HTTP while `work` runs, then removes all that was written. */
export async function withCorpus(path: string, work: (corpus: Corpus) => Promise<void>): Promise<void> {
  if (!existsSync(join(path, 'unpack.mjs')))
    throw new Error('Give the corpus folder, which holds unpack.mjs, as the first argument.');
  const scratch = (process.env.SKILLHUB_TEST_TMP = mkdtempSync(join(tmpdir(), 'hub-bench-')));
  const unpacked = join(scratch, 'corpus');
  execFileSync(process.execPath, [join(path, 'unpack.mjs'), unpacked]);

  const files = join(unpacked, 'files');
  const repositories = readdirSync(files).flatMap((owner) =>
    readdirSync(join(files, owner)).map((name) => `${owner}/${name}`),
  );
  const host = await GitServer.start(join(unpacked, 'git'));
  const hubs: Hub[] = [];
  const newHub = async (env = {}) => {
    const hub = await startHub({
      command: [process.execPath, resolve('dist/skillhub.js')],
      env: { SKILLHUB_GIT_HOSTS: host.origin, ...env },
    });
    hubs.push(hub);
    return hub;
  };
  let whole: string | undefined;
  const commitWhole = () => {
    const found = readdirSync(files, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const paths = found.map((entry) => join(entry.parentPath, entry.name));
    const { url } = host.commit(
      'all/corpus',
      Object.fromEntries(paths.map((path) => [relative(files, path), readFileSync(path)])),
    );
    host.git('all/corpus', 'repack', '-adq');
    return url;
  };
  try {
    await work({ source: path, files, repositories, host, newHub, wholeUrl: () => (whole ??= commitWhole()) });
  } finally {
    await Promise.all([host.stop(), ...hubs.map((hub) => hub.stop())]);
    rmSync(scratch, { recursive: true, force: true });
  }
}

export async function indexed(hub: Hub): Promise<void> {
  while ((await hub.admin.call('health')).indexing) await setTimeout(100);
}
