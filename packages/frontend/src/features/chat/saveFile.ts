import { shallowReactive } from 'vue';
import { download } from '../../shared/api/http';
import { attempt } from '../../shared/feedback';

const saving = shallowReactive(new Set<string>());
let queue: Promise<unknown> = Promise.resolve();

export const isSaving = (conversationId: string, path: string) => saving.has(`${conversationId}/${path}`);

/** One at a time: each may wait for a running command, and a browser has few connections to spare. */
export function saveFile(conversationId: string, path: string): void {
  if (isSaving(conversationId, path)) return;
  saving.add(`${conversationId}/${path}`);
  const name = path.slice(path.lastIndexOf('/') + 1);
  queue = queue
    .then(() => attempt(() => download('/admin/netaclaw/chat/download', { conversationId, path }, name)))
    .finally(() => saving.delete(`${conversationId}/${path}`));
}
