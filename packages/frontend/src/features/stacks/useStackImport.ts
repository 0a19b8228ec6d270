import { useFileDialog } from '@vueuse/core';
import { shallowRef } from 'vue';
import { upload } from '../../shared/api/http';
import { useAsync } from '../../shared/async';
import { toast } from '../../shared/feedback';
import { formatList } from '../../shared/format';
import { t } from './messages';

/** Imports a file that the user picks. `refused` holds it while the cause is shown. */
export function useStackImport(show: (id: number) => Promise<void>) {
  const picker = useFileDialog({ accept: '.json,application/json', multiple: false, reset: true });
  const refused = shallowRef<File>();

  const send = useAsync(async (file: File, name?: string) => {
    const form = new FormData();
    form.append('file', file);
    const { signal } = new AbortController();
    const { id, missing, ignored } = await upload('/admin/netaclaw/stack/import', form, signal, () => {}, { name });
    refused.value = undefined;
    const notes = [
      ...(missing.length ? [t('importedMissing', { names: formatList(missing) })] : []),
      ...(ignored.length ? [t('importedIgnored', { names: formatList(ignored) })] : []),
    ];
    toast([t('imported'), ...notes].join(' '), { waits: notes.length > 0 });
    await show(id);
    return id;
  });
  picker.onChange(async (files) => {
    const file = files?.[0];
    if (file && (await send.run(file)) === undefined) refused.value = file;
  });

  return { pick: () => picker.open(), refused, send };
}
