import type { InstallRequest, InstallResult, JobStep } from '@skillhub/contract';
import { shallowRef } from 'vue';
import { get, post } from '../../shared/api/http';
import { ProblemError, toProblem, type Problem } from '../../shared/api/problem';
import { onSocket } from '../../shared/api/socket';
import { attempt } from '../../shared/feedback';

export interface Progress {
  step: JobStep | 'upload';
  percent: number;
}

/** `crypto.randomUUID` does not exist on plain http origins. */
const newJobId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');

/** One job at a time on the server. The id is made here, so no event can come before we know to listen for it. */
export function useJob() {
  const progress = shallowRef<Progress>({ step: 'connect', percent: 0 });
  let current = '';
  let accepted = false;
  let ending: { resolve: (results: InstallResult[]) => void; reject: (error: Error) => void } | undefined;

  const fail = (problem: Problem) => ending?.reject(new ProblemError(problem));
  onSocket('skill_install_progress', ({ jobId, ...now }) => jobId === current && (progress.value = now));
  onSocket('skill_install_done', ({ jobId, results }) => jobId === current && ending?.resolve(results));
  onSocket('skill_install_error', (failure) => failure.jobId === current && fail(failure));
  onSocket('connect', catchUp);

  /** Asks for what the socket may have missed. */
  async function catchUp() {
    if (!accepted) return;
    const jobId = current;
    const job = await get('/admin/netaclaw/skill/job', { jobId }).catch(toProblem);
    if (jobId !== current) return;
    if ('error' in job) {
      if (job.error !== 'NETWORK') fail(job);
    } else if (job.failure) fail(job.failure);
    else if (job.state === 'done') ending?.resolve(job.results ?? []);
  }

  function begin(step: Progress['step'] = 'connect'): string {
    progress.value = { step, percent: 0 };
    accepted = false;
    ending = undefined;
    return (current = newJobId());
  }

  async function install(request: InstallRequest): Promise<InstallResult[]> {
    const jobId = begin();
    const ended = new Promise<InstallResult[]>((resolve, reject) => (ending = { resolve, reject }));
    const started = post('/admin/netaclaw/skill/install', { ...request, jobId, wait: false }).then(() => {
      accepted = true;
      return catchUp();
    });
    return (await Promise.all([ended, started]))[0];
  }

  const cancel = () => attempt(() => post('/admin/netaclaw/skill/cancel', { jobId: current }));

  return { progress, begin, install, cancel };
}
