import type { SourceRequest } from '@skillhub/contract';
import { computed, onScopeDispose, reactive, watch } from 'vue';
import { post } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { token } from '../../shared/session';
import { createPlan } from './plan';
import { useJob } from './useJob';

/** Outlives the dialog, so that the address is still there after a trip to Settings. */
export const sourceForm = reactive({ url: '', branch: '', version: '' });
const fillForm = (url = '', version = '') => Object.assign(sourceForm, { url, branch: '', version });
watch(token, () => fillForm());

export function useInstall() {
  const job = useJob();

  const discovery = useAsync(async () => {
    const asked: SourceRequest = {
      url: sourceForm.url.trim(),
      branch: sourceForm.branch.trim() || undefined,
      version: sourceForm.version.trim() || undefined,
    };
    const found = await post('/admin/netaclaw/skill/discover', { ...asked, jobId: job.begin() });
    return { found, source: { ...asked, commit: found.commit }, plan: createPlan(found.skills) };
  });

  const installation = useAsync(job.install);

  function back() {
    discovery.reset();
    installation.reset();
  }

  function discover() {
    back();
    void discovery.run();
  }

  function openSubmodule(url: string, commit: string) {
    fillForm(url, commit);
    discover();
  }

  function install() {
    if (discovery.data) void installation.run({ ...discovery.data.source, ...discovery.data.plan.request() });
  }

  // An install may have passed the point of no return, so only the server's answer ends it.
  function cancel() {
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

  return { stage, progress: job.progress, discovery, installation, discover, openSubmodule, install, cancel, back };
}
