import { useLocalStorage } from '@vueuse/core';
import { computed } from 'vue';
import { get, post } from '../../shared/api/http';
import { useLiveQuery } from '../../shared/api/live';
import { onSocket } from '../../shared/api/socket';
import { useParam, useQueryPatch } from '../../shared/url';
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

  const agent = computed(() => {
    const find = (wanted: number | undefined) => agents.data?.find((each) => each.id === wanted);
    if (id.value) return find((conversation.query.data ?? history.data?.find((chat) => chat.id === id.value))?.agentId);
    return find(Number(agentParam.value)) ?? find(lastAgentId.value) ?? agents.data?.[0];
  });

  async function send() {
    if (!agent.value) return;
    lastAgentId.value = agent.value.id;
    const sentTo = await composer.send.run(agent.value.id);
    if (!sentTo || sentTo === id.value) return;
    void history.run();
    await patch({ c: sentTo, agent: '' });
  }

  return { id, agentParam, agents, agent, history, conversation, composer, send };
}
