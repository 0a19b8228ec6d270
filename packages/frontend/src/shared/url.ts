import { useTimeoutFn } from '@vueuse/core';
import { computed, ref, watch, type Ref } from 'vue';
import { onBeforeRouteLeave, useRoute, useRouter, type LocationQueryRaw } from 'vue-router';

/** Returns a function that changes some of the page's query parameters. An empty value drops its parameter. */
export function useQueryPatch() {
  const router = useRouter();
  return (patch: LocationQueryRaw, mode: 'push' | 'replace' = 'replace') => {
    const merged = Object.entries({ ...router.currentRoute.value.query, ...patch });
    return router[mode]({ query: Object.fromEntries(merged.filter(([, value]) => value)) });
  };
}

/** One query parameter as text, empty when absent. */
export function useParam(name: string, mode?: 'push') {
  const route = useRoute();
  const patch = useQueryPatch();
  return computed({
    get: () => [route.query[name]].flat()[0] ?? '',
    set: (value: string | undefined) => void patch({ [name]: value }, mode),
  });
}

/** A query parameter that holds one of the options. The first is the default, and stays out of the URL. */
export function useChoiceParam<const Option extends string>(name: string, options: readonly [Option, ...Option[]]) {
  const param = useParam(name);
  return computed({
    get: () => options.find((option) => option === param.value) ?? options[0],
    set: (value: Option) => (param.value = value === options[0] ? '' : value),
  });
}

/** A parameter for a text field. Typing reaches the URL later: browsers limit how often the history may be rewritten. */
export function useTypedParam(param: Ref<string>) {
  const typed = ref(param.value);
  let written = typed.value;
  const write = useTimeoutFn(() => (param.value = written = typed.value), 200, { immediate: false });
  watch(typed, (now) => (now === written ? write.stop() : write.start()));
  onBeforeRouteLeave(() => write.stop());
  watch(param, (now) => now === written || (typed.value = written = now));
  return typed;
}
