import { onScopeDispose, ref } from 'vue';
import { useAsync } from '../../shared/async';

export type Doing = 'proposing' | 'searching' | 'judging' | 'trying';

/** One long request at a time. A cancelled one changes nothing. */
export function useWork() {
  const doing = ref<Doing>('searching');
  let controller = new AbortController();
  const state = useAsync((task: () => Promise<unknown>) => task());

  function cancel() {
    state.reset();
    controller.abort();
  }
  onScopeDispose(cancel);

  /** Resolves to undefined if it failed or was cancelled. */
  function run<Result>(what: Doing, task: (signal: AbortSignal) => Promise<Result>) {
    cancel();
    [doing.value, controller] = [what, new AbortController()];
    return state.run(() => task(controller.signal)) as Promise<Result | undefined>;
  }

  return { state, doing, run, cancel };
}
