import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { openHub, readSettings, sqliteFile, type OpenHub } from '@skillhub/backend';
import { HubError } from '@skillhub/contract';

/** This runs from `dist/`, which is at the package's root. */
const PACKAGE_ROOT = fileURLToPath(new URL('..', import.meta.url));

export const currentSettings = () => readSettings(process.env, PACKAGE_ROOT);

/** Runs a command's work on the hub that the environment names, whether or not a server runs on it. */
export async function withHub<Result>(work: (hub: OpenHub) => Promise<Result>): Promise<Result> {
  const hub = await openHub(currentSettings());
  try {
    return await work(hub);
  } finally {
    await hub.close();
  }
}

export const WHERE = "Run this with the server's SKILLHUB_HOME or SKILLHUB_DATABASE_URL.";

/** The same for work that makes no sense on an empty hub, which opening one would make. */
export function withExistingHub<Result>(work: (hub: OpenHub) => Promise<Result>): Promise<Result> {
  const { databaseUrl, home } = currentSettings();
  if (databaseUrl || existsSync(sqliteFile(home))) return withHub(work);
  throw new HubError('NOT_FOUND', `There is no database in ${home}.`, { hint: WHERE });
}
