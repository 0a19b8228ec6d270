import { getCurrentScope, onScopeDispose, shallowReactive, watch, type WatchSource } from 'vue';
import { toProblem, type Problem } from './api/problem';

export interface AsyncState<Data, Args extends unknown[] = []> {
  pending: boolean;
  /** The last good result. It stays while a new run is pending, and after one fails. */
  data: Data | undefined;
  problem: Problem | undefined;
  /** Never rejects. Resolves to undefined when the work failed, or a later run or a reset overtook it. */
  run: (...args: Args) => Promise<Data | undefined>;
  reset: () => void;
}

/** The state of some asynchronous work. Only the latest run may change it. */
export function useAsync<Data, Args extends unknown[] = []>(work: (...args: Args) => Promise<Data>) {
  let latest = 0;
  const state: AsyncState<Data, Args> = shallowReactive({
    pending: false,
    data: undefined,
    problem: undefined,
    async run(...args: Args) {
      const turn = ++latest;
      Object.assign(state, { pending: true, problem: undefined });
      const outcome = await work(...args).then(
        (data) => ({ data }),
        (thrown) => ({ problem: toProblem(thrown) }),
      );
      if (turn !== latest) return undefined;
      Object.assign(state, { pending: false }, outcome);
      return 'data' in outcome ? outcome.data : undefined;
    },
    reset() {
      latest++;
      Object.assign(state, { pending: false, data: undefined, problem: undefined });
    },
  });
  if (getCurrentScope()) onScopeDispose(() => latest++);
  return state;
}

/** Loads at once, and afresh when one of the `keys` changes. */
export function useQuery<Data>(load: () => Promise<Data>, keys: WatchSource[] = []) {
  const state = useAsync(load);
  watch(keys, () => {
    state.reset();
    void state.run();
  });
  void state.run();
  return state;
}
