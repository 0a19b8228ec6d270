import type { Sandbox } from '../sandbox/sandbox';
import type { InstallControl } from './install-queue';

/** Where an environment is being built, and with what. */
export interface Site extends InstallControl {
  folder: string;
  /** For the managers' caches. Each install has its own, which goes when it ends. */
  scratch: string;
  sandbox: Sandbox;
  /** The server's, of which the managers get a few. */
  variables: NodeJS.ProcessEnv;
}
