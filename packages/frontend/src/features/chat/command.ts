import type { ToolCall } from '@skillhub/contract';

/** Nothing for another tool's call, or for arguments that hold no command. */
export function commandOf({ name, args }: ToolCall): string | undefined {
  const command = name === 'bash' && args && typeof args === 'object' && 'command' in args && args.command;
  return typeof command === 'string' ? command : undefined;
}

/** A command that was refused has no code. */
export function splitExitCode(text: string): { output: string; code?: number } {
  const found = /\n?\[Exit code: (\d+)\]$/.exec(text);
  return found ? { output: text.slice(0, found.index), code: Number(found[1]) } : { output: text };
}
