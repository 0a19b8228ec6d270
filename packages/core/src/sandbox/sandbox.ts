import type { SandboxKind, SandboxLimits, SandboxStatus } from '@skillhub/contract';
import type { Environment } from '../readiness/setup';

/** A skill that brings packages or secrets into the sandbox. */
export interface Provision {
  /** The skill's folder and its environment's, as a command sees them. */
  folder: string;
  packageFolder: string;
  environment: Environment | undefined;
  secrets: Readonly<Record<string, string>>;
  /** The command names it or the conversation has loaded it, so its commands come before the system's. */
  inUse: boolean;
}

export interface Mount {
  /** A folder of the host. */
  from: string;
  to: string;
}

/** All that one command gets. It must see nothing else of the server. */
export interface SandboxJob {
  command: string;
  /** Folders of the host, shown writable as /workspace, where the command starts, and /tmp. */
  workspace: string;
  tmp: string;
  /** Read-only. Links in them are absolute as the command sees things, and may lead from one to another. */
  mounts: readonly Mount[];
  /** Beside `GIVEN_VARIABLES`, which the sandbox sets itself. */
  variables: Readonly<Record<string, string>>;
  /** Where two have the same command or module, the earlier one's is found. */
  provisions: readonly Provision[];
  /** The socket of an HTTP proxy, which is the only way out. Without one there is none. */
  proxy: string | undefined;
  limits: SandboxLimits;
  /** The largest file that the disk limit leaves room for. */
  fileBytes: number;
}

export interface Usage {
  memoryBytes: number;
  processes: number;
  /** In files that are open and have no name, which a look at the folders would miss. */
  hiddenBytes: number;
}

export interface RunningCommand {
  /** The exit code, once all output is delivered and nothing of the command runs or writes any more. */
  exit: Promise<number>;
  usage(): Promise<Usage>;
  /** Ends it at once. `exit` then resolves. */
  kill(): void;
}

/** A back end only isolates. `runCommand` holds both to the same limits. */
export interface Sandbox {
  readonly kind: SandboxKind;
  readonly programs: readonly string[];
  readonly lacks: SandboxStatus['lacks'];
  /** The Python that it runs, at a path that is the same on the host. */
  readonly python?: string;
  /** The host's folders that `programs` come from. */
  readonly pathFolders?: readonly string[];
  /** `onOutput` gets the standard output and error. */
  start(job: SandboxJob, onOutput: (bytes: Buffer) => void): RunningCommand;
  /** Lets go of whatever waits for the next command. */
  close(): void;
}
