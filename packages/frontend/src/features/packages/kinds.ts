import type { Installer } from '@skillhub/contract';

/** The kinds that the server installs. Any other is a step for a person. */
export const LANGUAGES: Partial<Record<string, string>> = { node: 'Node', uv: 'Python' };

export const isInstallable = ({ kind }: Installer) => kind in LANGUAGES;
