import type { ChatMessage, MessageOf } from '@skillhub/contract';
import type { Searcher } from '../tools/search-skills';
import { chooseOffers } from './offers/choose-offers';
import { gateRequest } from './routing/gate-request';

/** A person's message with what goes beside it: the verdict of the agent's stack or, where no route fits, offers. */
export async function prepareRequest(
  message: MessageOf<'user'>,
  earlier: readonly ChatMessage[],
  scope: Searcher,
): Promise<MessageOf<'user'>> {
  const gate = await gateRequest(message, earlier, scope);
  return gate ? { ...message, gate } : { ...message, offers: await chooseOffers(message, earlier, scope) };
}
