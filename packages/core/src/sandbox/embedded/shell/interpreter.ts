import * as justBash from 'just-bash';
import type { CommandNode, ExecOptions, ExecResult, IFileSystem, PipelineNode, ScriptNode } from 'just-bash';

/** What is used of just-bash's interpreter. It is private to the library, whose version is therefore pinned. */
export interface Interpreter {
  ctx: {
    fs: IFileSystem;
    execFn: (script: string, options?: ExecOptions, ...rest: unknown[]) => Promise<ExecResult>;
    /** What scripts/embedded-mends.mjs puts around a subshell. */
    withExitTrap: (run: () => Promise<ExecResult>) => Promise<ExecResult>;
    state: {
      /** Each subshell and substitution has its own. */
      bashPid: number;
      env: Map<string, string>;
      exportedVars: Set<string>;
      lastExitCode: number;
      currentSource?: string;
      /** BASH_SOURCE. */
      sourceStack?: string[];
      groupStdin?: string;
      functions: Map<string, { redirections: Redirections }>;
      fileDescriptors?: Map<number, unknown>;
    };
  };
  buildExportedEnv(): Record<string, string>;
  executeScript(node: ScriptNode): Promise<ExecResult>;
  executePipeline(node: PipelineNode): Promise<ExecResult>;
  executeCommand(node: CommandNode, ...rest: unknown[]): Promise<ExecResult>;
  executeUserScript(path: string, args: string[], stdin?: string): Promise<ExecResult>;
  runCommand(name: string, args: string[], quoted: boolean[], stdin: string, ...rest: unknown[]): Promise<ExecResult>;
}

export type Redirections = CommandNode['redirections'];

type Step = Exclude<keyof Interpreter, 'ctx' | 'buildExportedEnv'>;

// scripts/embedded-bundle.mjs adds this export.
const { prototype } = (justBash as unknown as { Interpreter: { prototype: Interpreter } }).Interpreter;

/** Puts `wrapper` around one step of every interpreter in this thread. */
export function around<Name extends Step>(
  name: Name,
  wrapper: (
    shell: Interpreter,
    proceed: () => Promise<ExecResult>,
    ...args: Parameters<Interpreter[Name]>
  ) => Promise<ExecResult>,
): void {
  const step = prototype[name] as (...args: Parameters<Interpreter[Name]>) => Promise<ExecResult>;
  Object.assign(prototype, {
    [name](this: Interpreter, ...args: Parameters<Interpreter[Name]>) {
      return wrapper(this, () => step.apply(this, args), ...args);
    },
  });
}
