import { useLocalStorage } from '@vueuse/core';
import { watch } from 'vue';
import { createI18n } from 'vue-i18n';

export type Translations = readonly [english: string, chinese: string];

export const locale = useLocalStorage<'en' | 'zh'>(
  'skillhub.locale',
  navigator.language.startsWith('zh') ? 'zh' : 'en',
  {
    writeDefaults: false,
  },
);

const i18n = createI18n({ legacy: false, locale: locale.value, fallbackLocale: 'en', warnHtmlMessage: false }).global;
watch(locale, (now) => (i18n.locale.value = now), { flush: 'sync' });

/**
 * Registers a feature's messages, which so load with its code, and returns their typed `t`.
 * The syntax is vue-i18n's; the parameter `n` picks between `one | many`.
 */
export function defineMessages<Key extends string>(scope: string, table: Record<Key, Translations>) {
  const entries = Object.entries<Translations>(table);
  i18n.mergeLocaleMessage('en', { [scope]: Object.fromEntries(entries.map(([key, [text]]) => [key, text])) });
  i18n.mergeLocaleMessage('zh', { [scope]: Object.fromEntries(entries.map(([key, [, text]]) => [key, text])) });

  return (key: Key, params: Record<string, string | number> = {}): string => {
    const named = Object.entries(params).map(([name, value]) => [name, value.toLocaleString(locale.value)]);
    return i18n.t(`${scope}.${key}`, Object.fromEntries(named), typeof params.n === 'number' ? params.n : 1);
  };
}
