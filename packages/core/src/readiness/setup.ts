import type { Installer } from '@skillhub/contract';
import { GIVEN } from '../sandbox/layout';

/** A skill's installed packages. Never changed in place. */
export interface Environment {
  /** On the host. It holds `node/node_modules`, or `python` (a virtual environment that may be moved), or both. */
  readonly folder: string;
  readonly packages: readonly Pick<Installer, 'kind' | 'package'>[];
  /** The commands in `node/node_modules/.bin` and `python/bin`. */
  readonly programs: readonly string[];
  /** The names of the Node packages that were asked for. */
  readonly modules: readonly string[];
  /** The folder in `python/lib`, such as `python3.11`. */
  readonly python: string | null;
}

/** What skills are judged by, beside each other: mostly what there is where scripts really run. Swapped whole, like the catalogue that carries it. */
export interface Setup {
  /** On the sandbox's own PATH. */
  readonly programs: ReadonlySet<string>;
  /** By skill id; only those that the sandbox in use can run. */
  readonly environments: ReadonlyMap<number, Environment>;
  /** The names of the secrets that are set, by skill id. */
  readonly variables: ReadonlyMap<number, ReadonlySet<string>>;
  /** The names of the agents that have an app, as keys. Only they can be injected into. */
  readonly appAgents: ReadonlySet<string>;
}

export const NO_SETUP: Setup = {
  programs: new Set(),
  environments: new Map(),
  variables: new Map(),
  appAgents: new Set(),
};

/** Bubblewrap runs on nothing else, and the embedded shell acts as this on any host. */
export const SANDBOX_OS = 'linux';

/** Every sandbox sets these, so no skill lacks them. */
export const GIVEN_VARIABLES: ReadonlySet<string> = new Set([...Object.keys(GIVEN), 'PATH', 'PWD']);
