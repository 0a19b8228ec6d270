import type { WorkspaceFile } from '@skillhub/contract';
import { LIMITS } from '@skillhub/contract/limits';
import { useLocalStorage } from '@vueuse/core';
import { computed, onScopeDispose, ref, shallowReactive, watch, type Ref } from 'vue';
import { post, upload } from '../../shared/api/http';
import { toProblem } from '../../shared/api/problem';
import type { Explanation } from '../../shared/codes/explanation';
import { explainProblem } from '../../shared/codes/problems';
import { attempt } from '../../shared/feedback';
import { formatSize } from '../../shared/format';
import { user } from '../../shared/session';
import { t } from './messages';

interface Arrival {
  /** Empty until a new chat has its id. */
  conversationId: string;
  file: File;
  /** From 0 to 1. */
  sent: number;
  cancel: () => void;
}

export type Attachments = ReturnType<typeof useAttachments>;

/** The files for each conversation's next message. They are uploaded at once; `create` makes a new chat for them. */
export function useAttachments(id: Ref<string>, create: () => Promise<string>) {
  const stored = useLocalStorage<Record<string, WorkspaceFile[]>>(`skillhub.attachments.${user.value?.id}`, {});
  const arrivals = shallowReactive(new Set<Arrival>());
  const refusals = ref<(() => Explanation)[]>([]);
  const ready = computed(() => stored.value[id.value] ?? []);
  const arriving = computed(() =>
    [...arrivals].filter(({ conversationId }) => [id.value, ''].includes(conversationId)),
  );
  // One at a time: each may wait for a running command, and a browser has few connections to spare.
  let queue = Promise.resolve();

  function change(conversationId: string, edit: (files: WorkspaceFile[]) => WorkspaceFile[]) {
    const all = { ...stored.value, [conversationId]: edit(stored.value[conversationId] ?? []) };
    stored.value = Object.fromEntries(Object.entries(all).filter(([, files]) => files.length > 0));
  }

  function add(files: File[]) {
    refusals.value = [];
    if (ready.value.length + arriving.value.length + files.length > LIMITS.messageFiles)
      return refuse(() => t('tooManyFiles', { n: LIMITS.messageFiles }));
    for (const file of files) {
      const sizes = { size: formatSize(file.size), limit: formatSize(LIMITS.attachmentBytes) };
      if (file.size > LIMITS.attachmentBytes) refuse(() => t('fileTooLarge', { name: file.name, ...sizes }));
      else enqueue(file);
    }
  }

  const refuse = (headline: () => string) => void refusals.value.push(() => ({ headline: headline() }));

  function enqueue(file: File) {
    const abort = new AbortController();
    const arrival: Arrival = shallowReactive({ conversationId: id.value, file, sent: 0, cancel });
    function cancel() {
      arrivals.delete(arrival);
      // The server keeps what it has in full, so that has to be deleted once it has a name.
      if (arrival.sent < 1) abort.abort();
    }
    arrivals.add(arrival);
    queue = queue
      .then(() => (arrivals.has(arrival) ? send(arrival, abort.signal) : undefined))
      .catch((thrown) => {
        if (!arrivals.has(arrival)) return;
        const problem = toProblem(thrown);
        refusals.value.push(() => {
          const { headline, ...rest } = explainProblem(problem);
          return { headline: `${t('notAttached', { name: file.name })} ${headline}`, ...rest };
        });
      })
      .finally(() => arrivals.delete(arrival));
  }

  async function send(arrival: Arrival, signal: AbortSignal) {
    const { file } = arrival;
    if (!(await isReadable(file))) return refuse(() => t('notAFile', { name: file.name }));
    const conversationId = arrival.conversationId || (await create());
    for (const each of arrivals) each.conversationId ||= conversationId;
    const form = new FormData();
    // A browser would write these as %22, %0D and %0A, and the server keeps none of them.
    form.append('file', file, file.name.replace(/["\r\n]/g, '_'));
    const show = (sent: number) => (arrival.sent = sent);
    const landed = await upload('/admin/netaclaw/chat/attach', form, signal, show, { conversationId });
    if (arrivals.delete(arrival)) change(conversationId, (files) => [...files, ...landed]);
    else for (const { path } of landed) await deleteFile(conversationId, path);
  }

  const forget = (conversationId: string, paths: string[]) =>
    change(conversationId, (files) => files.filter(({ path }) => !paths.includes(path)));

  function remove(path: string) {
    const conversationId = id.value;
    forget(conversationId, [path]);
    queue = queue.then(() => deleteFile(conversationId, path));
  }

  watch(id, (_, before) => before && (refusals.value = []));
  onScopeDispose(() => arrivals.forEach(({ cancel }) => cancel()));

  return {
    ready,
    arriving,
    refusals: computed(() => refusals.value.map((explain) => explain())),
    add,
    remove,
    forget,
    dismiss: () => (refusals.value = []),
  };
}

async function deleteFile(conversationId: string, path: string) {
  await attempt(() => post('/admin/netaclaw/chat/deleteFile', { conversationId, path }));
}

/** A dropped folder looks like a file until it is read. */
const isReadable = (file: File) =>
  file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );
