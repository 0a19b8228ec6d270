import { onScopeDispose, type Ref } from 'vue';
import { token, user } from './session';

const rescued = new Map<string, unknown>();

/**
 * Carries a form's unsaved state over the log-in that an expired token forces.
 * Returns what the same user left in the form named `key`, once.
 */
export function useRescue<State>(key: string, dirty: Readonly<Ref<boolean>>, snapshot: () => State): State | undefined {
  const ownKey = `${user.value?.id}/${key}`;
  const state = rescued.get(ownKey) as State | undefined;
  rescued.delete(ownKey);
  onScopeDispose(() => !token.value && dirty.value && rescued.set(ownKey, snapshot()));
  return state;
}

export const forgetRescued = () => rescued.clear();
