import type { ChatEvent } from '@skillhub/contract';
import { computed, type Ref } from 'vue';
import { get } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { ask, onSocket } from '../../shared/api/socket';
import { attempt } from '../../shared/feedback';
import { applyEvent, catchUp } from './transcript';

/** One conversation, kept current. Its data is null while the id is empty, which is a chat not yet begun. */
export function useConversation(id: Ref<string>) {
  let sinceRequest: ChatEvent[] = [];

  const query = useLiveQuery(
    async () => {
      const overtaking: ChatEvent[] = (sinceRequest = []);
      return id.value
        ? catchUp(await get('/admin/netaclaw/chat/info', { conversationId: id.value }), overtaking)
        : null;
    },
    [],
    [id],
  );

  onSocket('chat_event', (event) => {
    if (event.conversationId !== id.value) return;
    if (query.pending) sinceRequest.push(event);
    if (!query.data) return;
    if (event.type === 'message' && event.index > query.data.messages.length) void query.run();
    else query.data = applyEvent(query.data, event);
  });

  const stop = () => attempt(() => ask('chat_stop', { conversationId: id.value }));

  async function retry() {
    if (await attempt(() => ask('chat_retry', { conversationId: id.value }))) await query.run();
  }

  return { query, running: computed(() => typeof query.data?.draft === 'string'), stop, retry };
}
