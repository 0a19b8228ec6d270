import type { ExecResult } from 'just-bash';

export const printed = (stdout: string): ExecResult => ({ stdout, stderr: '', exitCode: 0 });

export const failed = (message: string, exitCode = 1): ExecResult => ({ stdout: '', stderr: `${message}\n`, exitCode });
