import { useLocalStorage } from '@vueuse/core';
import { computed, watch, type Ref } from 'vue';
import { ask } from '../../shared/api/socket';
import { useAsync } from '../../shared/async';
import { user } from '../../shared/session';

/** The unsent text of each conversation. It is kept in the browser until the server has stored it. */
export function useComposer(conversationId: Ref<string>) {
  const drafts = useLocalStorage<Record<string, string>>(`skillhub.drafts.${user.value?.id}`, {});

  function keep(id: string, text: string) {
    drafts.value = Object.fromEntries(Object.entries({ ...drafts.value, [id]: text }).filter(([, draft]) => draft));
  }

  /** Unsent text follows a new chat to its id. */
  function carry(from: string, to: string) {
    const draft = drafts.value[from] ?? '';
    keep(from, '');
    keep(to, draft);
  }

  const text = computed({
    get: () => drafts.value[conversationId.value] ?? '',
    set: (now) => keep(conversationId.value, now),
  });

  const send = useAsync(async (agentId: number, files: string[]) => {
    const [from, message] = [conversationId.value, text.value];
    const sent = await ask('chat_send', { agentId, message, files, conversationId: from || undefined });
    // What was typed while the message was on its way stays.
    const now = drafts.value[from] ?? '';
    keep(from, now.startsWith(message) ? now.slice(message.length) : now);
    carry(from, sent.conversationId);
    return sent.conversationId;
  });
  watch(conversationId, send.reset);

  return { text, send, carry };
}
