import type { ChatMessage, MessageOf } from '@skillhub/contract';
import { mapArguments } from './map-arguments';
import type { SentMessage } from './model';
import { Quotes, REMOVED } from './quotes';

const WITHDRAWN = '[Removed: this held text of a skill that is no longer available to you. Do not rely on it.]';
const INTERRUPTED = '[This call was interrupted and has no result.]';
/** A shorter line, such as a heading, could be the model's own words. */
const MIN_QUOTE = 10;
/** Unrelated scripts share longer lines than prose does. */
const MIN_QUOTE_IN_CALL = 40;

/**
 * A stored conversation as a provider accepts it: no failures, no empty or broken-off replies, and a result for every call.
 * Text from a skill that the agent may no longer read is taken out, and so are its lines where the model quoted them.
 */
export function historyForModel(stored: readonly ChatMessage[], mayRead: (skillId: number) => boolean): SentMessage[] {
  const [inWords, inCalls] = [new Quotes(MIN_QUOTE), new Quotes(MIN_QUOTE_IN_CALL)];
  const withdraw = (text: string) => [inWords, inCalls].forEach((quotes) => quotes.add(text));
  const withoutQuotes = (message: MessageOf<'assistant'>): MessageOf<'assistant'> => ({
    ...message,
    text: inWords.removeFrom(message.text),
    toolCalls: mapArguments(message.toolCalls, (text) => inCalls.removeFrom(text)),
    // It dwells on what was read, and a thinking model refuses a call that has none.
    reasoning: message.reasoning && [{ text: REMOVED }],
  });
  return stored.flatMap((original, index): SentMessage[] => {
    if (original.role === 'user') {
      const lost = original.offers?.filter(({ id }) => !mayRead(id)) ?? [];
      for (const { description } of lost) withdraw(description);
      const request = lost.length
        ? { ...original, offers: original.offers?.filter(({ id }) => mayRead(id)) }
        : original;
      if (!original.skill || mayRead(original.skill.id)) return [request];
      withdraw(original.skill.text);
      return [{ ...request, skill: undefined, text: `${original.text}\n\n${WITHDRAWN}` }];
    }
    if (original.role !== 'assistant') return [];
    // The same object where possible, since its tokens are counted once.
    const message = inWords.isEmpty ? original : withoutQuotes(original);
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
