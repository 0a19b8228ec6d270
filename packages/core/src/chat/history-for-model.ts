import type { ChatMessage } from '@skillhub/contract';
import type { SentMessage } from './model';

const WITHDRAWN = '[Removed: this held text of a skill that is no longer available to you. Do not rely on it.]';
const REMOVED = '[removed]';
const INTERRUPTED = '[This call was interrupted and has no result.]';
/** A shorter line, such as a heading, could be the model's own words. */
const MIN_QUOTE = 10;

/**
 * A stored conversation as a provider accepts it: no failures, no empty or broken-off replies, and a result for every call.
 * Text from a skill that the agent may no longer read is taken out, and so are its lines where the model quoted them.
 */
export function historyForModel(stored: readonly ChatMessage[], mayRead: (skillId: number) => boolean): SentMessage[] {
  const withdrawnLines = new Set<string>();
  const withdraw = (text: string) => {
    for (const line of text.split('\n')) if (line.trim().length >= MIN_QUOTE) withdrawnLines.add(line.trim());
  };
  return stored.flatMap((original, index): SentMessage[] => {
    if (original.role === 'user') {
      if (!original.skill || mayRead(original.skill.id)) return [original];
      withdraw(original.skill.text);
      return [{ ...original, skill: undefined, text: `${original.text}\n\n${WITHDRAWN}` }];
    }
    if (original.role !== 'assistant') return [];
    const message = { ...original, text: withoutQuotes(original.text, withdrawnLines) };
    // It dwells on what was read, and a thinking model refuses a call that has none.
    if (message.reasoning && withdrawnLines.size) message.reasoning = [{ text: REMOVED }];
    const brokenOff = stored[index + 1]?.role === 'error';
    if (message.toolCalls.length === 0) return message.text.trim() && !brokenOff ? [message] : [];

    // Results follow their calls in order, until a stop or a crash.
    let unbroken = true;
    const results = message.toolCalls.map(({ id, name }, position): SentMessage => {
      const result = stored[index + 1 + position];
      unbroken &&= result?.role === 'tool';
      if (!unbroken || result?.role !== 'tool')
        return { role: 'tool', callId: id, name, text: INTERRUPTED, isError: true, skills: [] };
      if (result.skills.every((skill) => mayRead(skill.id))) return result;
      withdraw(result.text);
      return { ...result, text: WITHDRAWN, skills: [] };
    });
    return [message, ...results];
  });
}

function withoutQuotes(text: string, lines: ReadonlySet<string>): string {
  for (const line of lines) text = text.replaceAll(line, REMOVED);
  return text;
}
