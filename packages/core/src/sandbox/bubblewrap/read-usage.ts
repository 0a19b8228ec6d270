import { readdirSync, readFileSync, statSync } from 'node:fs';
import { LIMITS } from '@skillhub/contract';
import { TimeSlicer } from '../../time-slicer';
import type { Usage } from '../sandbox';

export const NO_USAGE: Usage = { memoryBytes: 0, processes: 0, hiddenBytes: 0 };

/** Read from the sandbox's own /proc, which lists just its processes. `pid` is the host's number for its first. */
export async function readUsage(pid: number, memoryLimit: number): Promise<Usage> {
  const proc = `/proc/${pid}/root/proc`;
  const processes = unlessGone(() => readdirSync(proc))?.filter((name) => /^\d+$/.test(name)) ?? [];
  const usage = { ...NO_USAGE, processes: processes.length };
  if (usage.processes > LIMITS.commandProcesses) return usage;

  const nameless = new Set<string>();
  const slicer = new TimeSlicer();
  for (const id of processes) {
    usage.memoryBytes += residentBytes(`${proc}/${id}`);
    for (const descriptor of unlessGone(() => readdirSync(`${proc}/${id}/fd`)) ?? []) {
      if (slicer.due) await slicer.pause();
      const file = unlessGone(() => statSync(`${proc}/${id}/fd/${descriptor}`));
      if (!file?.isFile() || file.nlink > 0 || nameless.has(`${file.dev} ${file.ino}`)) continue;
      nameless.add(`${file.dev} ${file.ino}`);
      usage.hiddenBytes += file.blocks * 512;
    }
  }
  if (usage.memoryBytes <= memoryLimit) return usage;

  // Forked processes share most of their pages. Dividing those up is slow, so it is done only when it matters.
  usage.memoryBytes = 0;
  for (const id of processes) {
    if (slicer.due) await slicer.pause();
    usage.memoryBytes +=
      sumOf(`${proc}/${id}/smaps_rollup`, /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s+(\d+)/gm) ||
      residentBytes(`${proc}/${id}`);
  }
  return usage;
}

const residentBytes = (process: string) => sumOf(`${process}/status`, /^(?:RssAnon|RssShmem|VmSwap):\s+(\d+)/gm);

function sumOf(file: string, lines: RegExp): number {
  const text = unlessGone(() => readFileSync(file, 'latin1')) ?? '';
  return [...text.matchAll(lines)].reduce((sum, [, kib]) => sum + Number(kib) * 1024, 0);
}

/** A process can end between any two looks at it. */
function unlessGone<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
