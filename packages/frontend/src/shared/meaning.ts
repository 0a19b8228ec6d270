import { get } from './api/http';
import { useLiveQuery } from './api/live';
import { onSocket } from './api/socket';

/** How search by meaning is doing, kept up to date. For operators and admins. */
export function useMeaningStatus() {
  const query = useLiveQuery(() => get('/admin/netaclaw/meaning/status', {}), []);
  onSocket('meaning_changed', (status) => {
    // A reply that is still on its way is older.
    query.reset();
    query.data = status;
  });
  return query;
}
