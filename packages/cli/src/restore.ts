import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseLock, RestoreService, runningServer } from '@skillhub/backend';
import type { LockFile, RestoreResult } from '@skillhub/contract';
import { exitCodeOf, reportOf } from './restore-report';
import { restoreOnServer } from './restore-remote';
import { fail } from './fail';
import { currentSettings, withHub } from './run-command';

export async function restore(file: string | undefined, options: { server?: string; json?: boolean }): Promise<void> {
  let results: RestoreResult[];
  try {
    const settings = currentSettings();
    const lock = readLock(file ?? join(settings.home, 'lock.json'));
    // A server serves the library from memory, and would not see what is written behind its back.
    const server = options.server ?? (await runningServer(settings));
    results = server
      ? await restoreOnServer(server, lock)
      : await withHub(async (hub) => (await hub.get(RestoreService)).restore(lock, 'command line'));
  } catch (error) {
    fail('The restore could not be run', error);
  }
  console.log(options.json ? JSON.stringify(results, null, 2) : reportOf(results));
  process.exitCode = exitCodeOf(results);
}

function readLock(file: string): LockFile {
  try {
    return parseLock(readFileSync(file));
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === 'ENOENT' ? 'There is no such file. Name a lock file, or set SKILLHUB_HOME.' : message;
    throw new Error(`${file} cannot be read as a lock file. ${reason}`, { cause });
  }
}
