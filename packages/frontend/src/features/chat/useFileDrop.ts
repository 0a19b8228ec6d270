import { useEventListener } from '@vueuse/core';
import { ref } from 'vue';

/** Takes files that are dropped anywhere on the page, or pasted into a field. */
export function useFileDrop(take: (files: File[]) => void) {
  const dragging = ref(false);

  useEventListener(['dragover', 'drop'], (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dragging.value = event.type === 'dragover';
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  });
  useEventListener('dragleave', (event) => event.relatedTarget ?? (dragging.value = false));

  function onPaste(event: ClipboardEvent) {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // An office program offers a picture of the copied text as well, but the text is what was meant.
    if (files.length === 0 || (types.includes('text/html') && types.includes('text/plain'))) return;
    event.preventDefault();
    take([...files]);
  }

  return { dragging, onPaste };
}
