import { HubError } from '@skillhub/contract';

/** A provider refused a request as too long, and may have said how many tokens it takes. */
export class ContextOverflow extends HubError {
  constructor(
    message: string,
    readonly limit: number | undefined,
  ) {
    super('CONTEXT_TOO_SMALL', message);
  }
}

/** Those that hold the size come first. */
const WORDINGS = [
  /maximum (?:context|prompt) length is ([\d,]+)/i, // OpenAI, vLLM, DeepSeek, OpenRouter, xAI
  /input tokens exceed the configured limit of ([\d,]+)/i, // OpenAI
  /(?:prompt is too long|exceed context limit):[^>]{0,40}> ([\d,]+)/i, // Anthropic
  /exceeds the available context size[^]*?(?:\(|n_ctx"?: ?)(\d+)(?: tokens\)|\s*[,}])/i, // llama.cpp
  /exceeds the maximum number of tokens allowed \(?([\d,]+)/i, // Gemini
  /longer than the (?:maximum model length of |model's context length \()([\d,]+)/i, // vLLM, SGLang, Together
  /too large for model with ([\d,]+) maximum context length/i, // Mistral
  /range of input length should be \[1, ?(\d+)/i, // Qwen
  /exceeded model token limit: ([\d,]+)/i, // Kimi
  /exceeds? (?:the )?(?:available |model's )?(?:maximum )?context (?:window|length|size|limit)/i,
  /context[_ ](?:length|window|size)[_ ]exceed|greater than the context length|maximum context length/i,
  /(?:prompt|input) (?:is )?too long|reduce the length of the messages/i,
];
/** Waiting mends these, and trimming would lose messages for nothing. */
const THROTTLED = /rate.?limit|per (?:minute|day)|quota|throttl/i;
const TOO_MANY_REQUESTS = 429;
const TOO_LARGE = 413;
const READ_CHARS = 2000;

export function readOverflow(status: number, reply: string, message: string): ContextOverflow | undefined {
  const said = reply.slice(0, READ_CHARS);
  if (status === TOO_MANY_REQUESTS || THROTTLED.test(said)) return undefined;
  for (const wording of WORDINGS) {
    const found = wording.exec(said);
    if (found) return new ContextOverflow(message, Number(found[1]?.replaceAll(',', '')) || undefined);
  }
  return status === TOO_LARGE ? new ContextOverflow(message, undefined) : undefined;
}
