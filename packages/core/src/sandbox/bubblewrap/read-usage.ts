import { readdirSync, readFileSync, statSync } from 'node:fs';
import { LIMITS } from '@skillhub/contract';
import { TimeSlicer } from '../../time-slicer';
import type { Usage } from '../sandbox';

export const NO_USAGE: Usage = { memoryBytes: 0, processes: 0, hiddenBytes: 0 };

/** Read from the sandbox's own /proc, which lists just its processes. `pid` is the host's number for its first. */
export async function readUsage(pid: number): Promise<Usage> {
  const proc = `/proc/${pid}/root/proc`;
  const processes = unlessGone(() => readdirSync(proc))?.filter((name) => /^\d+$/.test(name)) ?? [];
  const usage = { ...NO_USAGE, processes: processes.length };
  if (usage.processes > LIMITS.commandProcesses) return usage;

  const nameless = new Set<string>();
  const slicer = new TimeSlicer();
  for (const id of processes) {
    const status = unlessGone(() => readFileSync(`${proc}/${id}/status`, 'latin1')) ?? '';
    for (const [, kib] of status.matchAll(/^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)/gm))
      usage.memoryBytes += Number(kib) * 1024;
    for (const descriptor of unlessGone(() => readdirSync(`${proc}/${id}/fd`)) ?? []) {
      if (slicer.due) await slicer.pause();
      const file = unlessGone(() => statSync(`${proc}/${id}/fd/${descriptor}`));
      if (!file?.isFile() || file.nlink > 0 || nameless.has(`${file.dev} ${file.ino}`)) continue;
      nameless.add(`${file.dev} ${file.ino}`);
      usage.hiddenBytes += file.blocks * 512;
    }
  }
  return usage;
}

/** A process can end between any two looks at it. */
function unlessGone<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
