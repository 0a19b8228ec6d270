import { HubError, type LockFile, type RestoreResult } from '@skillhub/contract';
import { hubClient } from './hub-client';

/** Has a running server do the restore, as the admin that the environment names. */
export async function restoreOnServer(server: string, lock: LockFile): Promise<RestoreResult[]> {
  const { SKILLHUB_TOKEN: given, SKILLHUB_ADMIN_PASSWORD: password } = process.env;
  if (given) return hubClient({ server, token: given })('skillRestoreLock', lock);
  if (!password)
    throw new HubError('UNAUTHENTICATED', `It must go through the server at ${server}, which needs an admin.`, {
      hint: "Set SKILLHUB_TOKEN to an admin's API token, or set SKILLHUB_ADMIN_PASSWORD, or stop the server.",
    });
  const { token } = await hubClient({ server })('login', { username: 'admin', password });
  const call = hubClient({ server, token });
  try {
    return await call('skillRestoreLock', lock);
  } finally {
    await call('logout', {}).catch(() => {}); // The log-in also expires by itself.
  }
}
