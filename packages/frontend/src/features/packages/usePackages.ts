import { computed, watch } from 'vue';
import { get, post } from '../../shared/api/http';
import { onSocket } from '../../shared/api/socket';
import { useAsync, useQuery } from '../../shared/async';

export const startInstall = (name: string) => post('/admin/netaclaw/skill/installDeps', { name, wait: false });

/** A skill's packages and its last install. The server holds the log, so it is the same in every window. */
export function usePackages(name: () => string) {
  const status = useQuery(() => get('/admin/netaclaw/skill/depsStatus', { name: name() }), [name]);

  // One request at a time: on a slow line, each would otherwise be overtaken by the next.
  let stale = false;
  function refresh() {
    stale = status.pending;
    if (!stale) void status.run();
  }
  watch(
    () => status.pending,
    (pending) => !pending && stale && refresh(),
  );
  const isOwn = (id: number) => (status.data?.skillId ?? id) === id;
  onSocket('skill_deps_progress', ({ skillId }) => isOwn(skillId) && refresh());
  onSocket('skills_changed', ({ changed }) => changed.some(({ id }) => isOwn(id)) && refresh());
  onSocket('connect', refresh);

  const isBusy = computed(() => ['queued', 'running'].includes(status.data?.run?.state ?? ''));
  /** Starts an install, or cancels the one under way. */
  const toggle = useAsync(async () => {
    await (isBusy.value ? post('/admin/netaclaw/skill/cancelDeps', { name: name() }) : startInstall(name()));
    await status.run();
  });
  return { status, isBusy, toggle };
}
