import { stripVTControlCharacters } from 'node:util';
import { LIMITS, type SandboxLimits } from '@skillhub/contract';
import { mebibytes } from '../mebibytes';
import type { ToolOutput } from '../tools/tool-scope';
import type { CommandResult, Limit } from './run-command';

const SHOWN_CHARS = 24_000;
const SIGXFSZ_EXIT = 128 + 25;

const diskLimit = ({ diskBytes }: SandboxLimits) =>
  `the workspace and /tmp may hold ${mebibytes(diskBytes)} in ${LIMITS.workspaceEntries} files and folders, all of them readable. Delete what is not needed`;

const CAUSES: Record<Limit, (limits: SandboxLimits) => string> = {
  time: ({ seconds }) => `it timed out, at the time limit of ${seconds} seconds`,
  output: () => `its output passed the limit of ${mebibytes(LIMITS.commandOutputBytes)}. Send it to a file`,
  memory: ({ memoryBytes }) => `it passed the memory limit of ${mebibytes(memoryBytes)}`,
  processes: () => `it passed the limit of ${LIMITS.commandProcesses} processes`,
  disk: (limits) => `it passed the disk limit: ${diskLimit(limits)}`,
  stop: () => 'it was stopped',
};

/** A command's result as the model reads it. Secrets are masked before anything is cut, so no part of one is left. */
export function describeResult(
  { output, exitCode, endedBy }: CommandResult,
  { limits, notes, mask }: { limits: SandboxLimits; notes: readonly string[]; mask(text: string): string },
): ToolOutput {
  const text = mask(stripVTControlCharacters(output.toString()));
  const half = SHOWN_CHARS / 2;
  let shown = text;
  // The end of a flood is wherever it was cut off, which may be inside a secret.
  if (endedBy === 'output') shown = `${text.slice(0, SHOWN_CHARS)}\n[The rest is left out.]`;
  else if (text.length > SHOWN_CHARS)
    shown = `${text.slice(0, half)}\n[${text.length - SHOWN_CHARS} characters are left out. To see them all, send the output to a file.]\n${text.slice(-half)}`;
  const outgrew =
    !endedBy && (exitCode === SIGXFSZ_EXIT || /File (?:size limit exceeded|too large)|EFBIG/i.test(shown));
  const lines = [
    ...notes.map(mask),
    ...(endedBy ? [`The command was killed: ${CAUSES[endedBy](limits)}.`] : []),
    ...(outgrew ? [`A file may have reached the disk limit: ${diskLimit(limits)}.`] : []),
    `Exit code: ${exitCode}`,
  ];
  // A cut may have split a character.
  const body = Buffer.from(shown.trimEnd()).toString();
  return {
    text: [body, ...lines.map((line) => `[${line}]`)].filter(Boolean).join('\n'),
    isError: exitCode !== 0 || endedBy !== undefined,
  };
}
