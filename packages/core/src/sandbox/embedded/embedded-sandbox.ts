import type { Sandbox } from '../sandbox';

/** just-bash, for hosts where bubblewrap cannot run. */
export function openEmbedded(): Promise<Sandbox> {
  return Promise.reject(new Error('No embedded sandbox'));
}
