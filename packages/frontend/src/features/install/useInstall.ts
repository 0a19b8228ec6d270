import type { SourceRequest } from '@skillhub/contract';
import { computed, onScopeDispose, reactive, watch } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { attempt } from '../../shared/feedback';
import { token } from '../../shared/session';
import { isInstallable } from '../packages/kinds';
import { startInstall } from '../packages/usePackages';
import type { PickedFile } from './pickedFiles';
import { createPlan } from './plan';
import { sendFiles } from './sendFiles';
import { namesOf } from './tally';
import { useJob } from './useJob';

/** Outlives the dialog, so that the address is still there after a trip to Settings. */
export const sourceForm = reactive({ url: '', branch: '', version: '' });
const fillForm = (url = '', version = '') => Object.assign(sourceForm, { url, branch: '', version });
watch(token, () => fillForm());

export function useInstall() {
  const job = useJob();

  /** What was last looked at, for looking again. */
  let asked: SourceRequest = { url: '' };
  let sending = new AbortController();

  async function upload(files: Promise<PickedFile[]>): Promise<SourceRequest> {
    const { signal } = (sending = new AbortController());
    job.begin('upload');
    const show = (fraction: number) => (job.progress.value = { step: 'upload', percent: Math.floor(fraction * 100) });
    return { url: (await sendFiles(await files, signal, show)).url };
  }

  const discovery = useAsync(async (request: SourceRequest | Promise<SourceRequest>) => {
    const source = (asked = await request);
    const answer = await post('/admin/netaclaw/skill/discover', { ...source, jobId: job.begin() });
    const found = { ...answer, skills: [...answer.skills, ...answer.elsewhere] };
    return { found, source: { ...source, commit: found.commit }, plan: createPlan(found) };
  });

  const installation = useAsync(job.install);

  function back() {
    discovery.reset();
    installation.reset();
  }

  function look(request: SourceRequest | Promise<SourceRequest>) {
    back();
    void discovery.run(request);
  }

  function discover() {
    const { url, branch, version } = sourceForm;
    look({ url: url.trim(), branch: branch.trim() || undefined, version: version.trim() || undefined });
  }

  const discoverFiles = (files: Promise<PickedFile[]>) => look(upload(files));
  const rediscover = () => look(asked);

  function openSubmodule(url: string, commit: string) {
    fillForm(url, commit);
    discover();
  }

  async function install() {
    if (!discovery.data) return;
    const { found, source, plan } = discovery.data;
    const wanting = plan.withPackages.value ? found.skills.filter(({ packages }) => packages.some(isInstallable)) : [];
    const results = await installation.run({ ...source, ...plan.request() });
    // The server queues them, so they go on without the dialog.
    for (const name of namesOf(wanting, results ?? [])) await attempt(() => startInstall(name));
  }

  // An install may have passed the point of no return, so only the server's answer ends it.
  function cancel() {
    sending.abort();
    void job.cancel();
    if (discovery.pending) discovery.reset();
  }

  onScopeDispose(() => {
    if (discovery.pending && token.value) cancel();
    if (installation.data) fillForm();
  });

  const stage = computed(() => {
    if (discovery.pending || installation.pending) return 'working';
    if (installation.data) return 'done';
    return discovery.data ? 'pick' : 'source';
  });

  return {
    stage,
    progress: job.progress,
    discovery,
    installation,
    discover,
    discoverFiles,
    rediscover,
    openSubmodule,
    install,
    cancel,
    back,
  };
}
