/** Anthropic requires a limit on a reply, and every current model of theirs allows this one. */
export const MAX_REPLY_TOKENS = 8192;
