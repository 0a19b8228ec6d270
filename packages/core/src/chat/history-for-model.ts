import type { ChatMessage } from '@skillhub/contract';
import type { SentMessage } from './model';

const WITHDRAWN = '[Removed: this held text of a skill that is no longer available to you. Do not rely on it.]';
const INTERRUPTED = '[This call was interrupted and has no result.]';

/**
 * A stored conversation as a provider accepts it: no failures, no empty or broken-off replies, and a result for every call.
 * Text from a skill that the agent may no longer read is taken out.
 */
export function historyForModel(stored: readonly ChatMessage[], mayRead: (skillId: number) => boolean): SentMessage[] {
  return stored.flatMap((message, index): SentMessage[] => {
    if (message.role === 'user') return [message];
    if (message.role !== 'assistant') return [];
    const brokenOff = stored[index + 1]?.role === 'error';
    if (message.toolCalls.length === 0) return message.text.trim() && !brokenOff ? [message] : [];

    // Results follow their calls in order, until a stop or a crash.
    let unbroken = true;
    const results = message.toolCalls.map(({ id, name }, position): SentMessage => {
      const result = stored[index + 1 + position];
      unbroken &&= result?.role === 'tool';
      if (!unbroken || result?.role !== 'tool')
        return { role: 'tool', callId: id, name, text: INTERRUPTED, isError: true, skills: [] };
      return result.skills.every((skill) => mayRead(skill.id)) ? result : { ...result, text: WITHDRAWN, skills: [] };
    });
    return [message, ...results];
  });
}
