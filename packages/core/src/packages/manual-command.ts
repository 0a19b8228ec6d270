import type { Installer } from '@skillhub/contract';
import { quote } from '../sandbox/bubblewrap/runtime-files';

/** For a person to paste into a shell on the server. Only a URL can hold what a shell would act on. */
export function manualCommand({ kind, package: target }: Installer): string {
  if (kind === 'download') return `curl --fail --location --globoff --remote-name ${quote(target)}`;
  return `${kind} install ${kind === 'go' && !target.includes('@') ? `${target}@latest` : target}`;
}
