import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { attempt } from '../../shared/feedback';
import { useUpdates } from '../library/useUpdates';

/** Checks the named skills for updates, or all of them. */
export function useCheck() {
  const { query } = useUpdates();
  return useAsync(async (names?: string[]) => {
    if (await attempt(() => post('/admin/netaclaw/skill/checkUpdates', { names }))) await query.run();
  });
}
