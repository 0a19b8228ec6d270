import type { Installer, Manifest } from '@skillhub/contract';
import { SANDBOX_OS } from './setup';

/** OpenClaw's order, with the kinds that we install moved to the front. */
const PREFERENCE = ['uv', 'node', 'brew', 'go', 'download'];

/** Any other installer is a step for a person. */
export const isInstallable = ({ kind }: Installer): boolean => kind === 'node' || kind === 'uv';

/** The installers that count here: each of the skill's own, and one of its alternatives. */
export function chooseInstallers({ install }: Pick<Manifest, 'install'>): Installer[] {
  const usable = install.filter(({ os }) => !os || os.includes(SANDBOX_OS));
  const alternatives = usable
    .filter(({ alternative }) => alternative)
    .sort((a, b) => PREFERENCE.indexOf(a.kind) - PREFERENCE.indexOf(b.kind));
  return [...usable.filter(({ alternative }) => !alternative), ...alternatives.slice(0, 1)];
}
