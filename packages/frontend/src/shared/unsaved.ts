import { useEventListener } from '@vueuse/core';
import { onScopeDispose, type Ref } from 'vue';
import { useRouter, type RouteLocationNormalized } from 'vue-router';
import { confirmDanger } from './feedback';
import { common } from './messages';
import { token } from './session';

const forms = new Set<Readonly<Ref<boolean>>>();

/** True when no open form has unsaved changes, or the user gives them up. */
export async function confirmLeaving(): Promise<boolean> {
  if (![...forms].some((dirty) => dirty.value)) return true;
  return confirmDanger({ title: common('discardTitle'), text: common('discardText'), action: common('discard') });
}

/** Asks before the tab closes, the page changes, or `param` (the query parameter that keeps the form open) changes. */
export function useUnsavedGuard(dirty: Readonly<Ref<boolean>>, param: string): void {
  const leaves = (to: RouteLocationNormalized, from: RouteLocationNormalized) =>
    to.path !== from.path || to.query[param] !== from.query[param];
  const unguard = useRouter().beforeEach((to, from) => !token.value || !leaves(to, from) || confirmLeaving());

  forms.add(dirty);
  useEventListener('beforeunload', (event) => dirty.value && event.preventDefault());
  onScopeDispose(() => {
    forms.delete(dirty);
    unguard();
  });
}
