import type { ServerEvents } from '@skillhub/contract';
import type { WatchSource } from 'vue';
import { useQuery } from '../async';
import { onSocket } from './socket';

/** A query that reloads in the background on any of the events, and after a reconnect. */
export function useLiveQuery<Data>(load: () => Promise<Data>, events: (keyof ServerEvents)[], keys?: WatchSource[]) {
  const query = useQuery(load, keys);
  for (const event of ['connect', ...events] as const) onSocket(event, () => void query.run());
  return query;
}
