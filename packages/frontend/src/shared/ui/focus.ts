import type { Directive } from 'vue';

/** Focuses the first field inside an element. It waits, because a dialog takes the focus itself as it opens. */
export const vFocus: Directive<HTMLElement> = {
  mounted(element) {
    setTimeout(() => {
      if (!element.contains(document.activeElement)) element.querySelector<HTMLElement>('input, textarea')?.focus();
    });
  },
};
