import { useColorMode } from '@vueuse/core';

/** What the user chose: light, dark, or `auto` for the system's setting. */
export const themeChoice = useColorMode({ storageKey: 'skillhub.theme' }).store;
