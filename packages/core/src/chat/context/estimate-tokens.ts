import type { SentMessage } from '../model';
import { userContent } from '../user-content';

/** About what a tokenizer keeps together. A single space joins the word after it. */
const PIECE = /[A-Z]?[a-z]{1,8}|[A-Z]{1,3}|\s{2,12}|([!-/:-@[-`{-~])\1{2,5}|[!-/:-@[-`{-~]{1,2}|[^ ]/gu;
/** What a chat template puts around a message or a call. */
const FRAME_TOKENS = 8;

/** Errs on the high side. Dividing the length by four would give a fifth of the truth for Chinese. */
export function estimateTokens(text: string): number {
  let tenths = 0;
  for (const [piece] of text.matchAll(PIECE)) {
    const code = piece.codePointAt(0) ?? 0;
    tenths += code < 0x80 ? 10 : code < 0x800 ? 7 : code < 0x10000 ? 13 : 30;
  }
  return Math.ceil(tenths / 10);
}

/** A stored message comes back with every request of a turn. */
const known = new WeakMap<SentMessage, number>();

export function tokensOf(messages: readonly SentMessage[]): number {
  return messages.reduce((sum, message) => {
    const tokens =
      known.get(message) ?? partsOf(message).reduce((all, part) => all + FRAME_TOKENS + estimateTokens(part), 0);
    known.set(message, tokens);
    return sum + tokens;
  }, 0);
}

function partsOf(message: SentMessage): string[] {
  if (message.role === 'user') return [userContent(message)];
  if (message.role === 'tool') return [message.text];
  const calls = message.toolCalls.map(({ name, args }) => `${name} ${JSON.stringify(args)}`);
  return [message.text, ...calls, ...(message.reasoning ?? []).map(({ text }) => text)];
}
