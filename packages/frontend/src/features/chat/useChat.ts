import { useLocalStorage } from '@vueuse/core';
import { computed } from 'vue';
import { get, post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { ask, onSocket } from '../../shared/api/socket';
import { attempt } from '../../shared/feedback';
import { useParam, useQueryPatch } from '../../shared/url';
import { useAttachments } from './useAttachments';
import { useComposer } from './useComposer';
import { useConversation } from './useConversation';

/** The chat page's state. The URL names a conversation (`c`), or the agent of a new one. */
export function useChat() {
  const id = useParam('c', 'push');
  const agentParam = useParam('agent');
  const patch = useQueryPatch();
  const lastAgentId = useLocalStorage('skillhub.lastAgent', 0);

  const agents = useLiveQuery(() => get('/admin/netaclaw/chat/agents', {}), ['agents_changed', 'skills_changed']);
  const history = useLiveQuery(() => post('/admin/netaclaw/chat/list', {}), []);
  onSocket('chat_event', (event) => {
    if (event.type === 'done' || (event.type === 'message' && event.message.role === 'user')) void history.run();
  });

  const conversation = useConversation(id);
  const composer = useComposer(id);
  const attachments = useAttachments(id, create);

  /** Attaching a file makes a conversation, but until its first message the agent may still be changed. */
  const isNew = computed(() => !id.value || conversation.query.data?.messages.length === 0);

  const agent = computed(() => {
    const find = (wanted: number | undefined) => agents.data?.find((each) => each.id === wanted);
    const own = find((conversation.query.data ?? history.data?.find((chat) => chat.id === id.value))?.agentId);
    if (!isNew.value && (conversation.query.data || !agentParam.value)) return own;
    return find(Number(agentParam.value)) ?? own ?? find(lastAgentId.value) ?? agents.data?.[0];
  });

  async function create(): Promise<string> {
    const agentId = agent.value?.id ?? 0;
    const { conversationId } = await post('/admin/netaclaw/chat/create', { agentId });
    void history.run();
    if (!id.value) {
      composer.carry('', conversationId);
      await patch({ c: conversationId, agent: String(agentId) });
    }
    return conversationId;
  }

  async function send() {
    if (!agent.value) return;
    lastAgentId.value = agent.value.id;
    const [wasNew, paths] = [isNew.value, attachments.ready.value.map(({ path }) => path)];
    const sentTo = await composer.send.run(agent.value.id, paths);
    if (!sentTo) return;
    attachments.forget(sentTo, paths);
    attachments.dismiss();
    if (!wasNew) return;
    // It has its title and its agent now.
    if (id.value) await conversation.query.run();
    void history.run();
    await patch({ c: sentTo, agent: '' });
  }

  /** Sends a ready-made answer, and leaves what is being typed alone. */
  const reply = (message: string) =>
    attempt(() => ask('chat_send', { agentId: agent.value?.id ?? 0, message, conversationId: id.value }));

  return { id, isNew, agentParam, agents, agent, history, conversation, composer, attachments, send, reply };
}
