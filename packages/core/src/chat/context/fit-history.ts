import type { OfferedSkill } from '@skillhub/contract';
import type { SentMessage } from '../model';
import { fitOffers, OfferWriter } from '../offers/offer-text';
import { estimateTokens, tokensOf } from './estimate-tokens';
import { trimHistory } from './trim-history';

export interface FittedHistory {
  messages: SentMessage[];
  /** Something other than offers is left out. */
  trimmed: boolean;
}

/** Shares of the room for offers, when not all of them fit: while the conversation itself is whole, and after. */
const [ROOMY, TIGHT] = [1 / 4, 1 / 8];
/** One offer takes a third of that share, so that several turns pass before any is dropped; but it may take this much. */
const USEFUL_TOKENS = 600;
const SHRINK = 0.8;

/** The history with its offers written out, within `room` tokens. Old offers go first, and offers alone never make it fail. */
export function fitHistory(
  history: SentMessage[],
  room: number,
  inPrompt?: ReadonlySet<number>,
): FittedHistory | undefined {
  const whole = withOffers(history, Infinity);
  let left = room;
  if (room === Infinity || whole.every((message) => (left -= tokensOf([message])) >= 0))
    return { messages: whole, trimmed: false };
  const hasOffers = history.some((message) => message.role === 'user' && message.offers?.length);
  const share = hasOffers ? room * (tokensOf(history) <= room * (1 - ROOMY) ? ROOMY : TIGHT) : 0;
  const kept = trimHistory(history, room - share, inPrompt) ?? trimHistory(history, room, inPrompt);
  return kept && { messages: withOffers(kept, Math.min(share, room - tokensOf(kept))), trimmed: kept !== history };
}

/** When offers outgrow `tokens`, all the earlier ones go at once. So requests start the same until that happens again. */
function withOffers(messages: readonly SentMessage[], tokens: number): SentMessage[] {
  const each = Math.min(tokens, Math.max(tokens / 3, USEFUL_TOKENS));
  const texts = new Map<number, string>();
  let [writer, used] = [new OfferWriter(), 0];
  for (const [index, message] of messages.entries()) {
    if (message.role !== 'user' || !message.offers) continue;
    const offers = tokens === Infinity ? message.offers : shrink(message.offers, each);
    let text = writer.write(offers);
    if (tokens !== Infinity && (used += costOf(text)) > tokens) {
      texts.clear();
      writer = new OfferWriter();
      text = writer.write(offers);
      used = costOf(text);
    }
    texts.set(index, text);
  }
  return messages.map((message, index) => (texts.get(index) ? { ...message, offerText: texts.get(index) } : message));
}

function shrink(all: readonly OfferedSkill[], tokens: number): readonly OfferedSkill[] {
  for (let offers = all; ;) {
    const text = new OfferWriter().write(offers);
    if (!text || costOf(text) <= tokens) return offers;
    offers = fitOffers(all, Math.floor(text.length * Math.min(SHRINK, tokens / costOf(text))));
  }
}

/** With the blank line before it. */
const costOf = (text: string) => (text ? estimateTokens(text) + 1 : 0);
