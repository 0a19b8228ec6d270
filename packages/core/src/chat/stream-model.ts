import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError, jsonSchema, RetryError, streamText, type LanguageModel, type ModelMessage } from 'ai';
import { HubError, TOOLS } from '@skillhub/contract';
import type { ModelEndpoint, ModelReply, ModelRequest, SentMessage } from './model';

/** Anthropic requires a limit, and every current model of theirs allows this one. */
const ANTHROPIC_OUTPUT_TOKENS = 8192;

export async function streamModel(endpoint: ModelEndpoint, request: ModelRequest): Promise<ModelReply> {
  const tools = request.tools.map(
    (name) => [name, { description: TOOLS[name].description, inputSchema: jsonSchema(TOOLS[name].args) }] as const,
  );
  const reply: ModelReply = { toolCalls: [], truncated: false };
  let answered = false;
  try {
    const { fullStream } = streamText({
      model: languageModel(endpoint),
      system: request.systemPrompt,
      messages: request.messages.map(toModelMessage),
      tools: Object.fromEntries(tools),
      maxOutputTokens: endpoint.kind === 'anthropic' ? ANTHROPIC_OUTPUT_TOKENS : undefined,
      maxRetries: 0,
      abortSignal: request.signal,
      // Failures are read from the stream; by default they would also be printed, with the request in them.
      onError: () => {},
    });
    for await (const part of fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta') request.onText(part.text);
      if (part.type === 'tool-call')
        reply.toolCalls.push({ id: part.toolCallId, name: part.toolName, args: part.input });
      if (part.type === 'finish') reply.truncated = part.finishReason === 'length';
      answered ||= part.type === 'tool-call' || (part.type === 'text-delta' && part.text !== '');
    }
    if (!answered) throw new Error('its reply was empty');
  } catch (error) {
    if (!request.signal.aborted) throw explain(error, endpoint);
  }
  request.signal.throwIfAborted();
  return reply;
}

function languageModel({ kind, baseUrl, model, apiKey }: ModelEndpoint): LanguageModel {
  // A redirect would carry Anthropic's key header to another host.
  const options = {
    baseURL: baseUrl,
    apiKey,
    fetch: ((url, init) => fetch(url, { ...init, redirect: 'error' })) as typeof fetch,
  };
  return kind === 'anthropic'
    ? createAnthropic(options)(model)
    : createOpenAICompatible({ name: 'provider', ...options })(model);
}

function toModelMessage(message: SentMessage): ModelMessage {
  if (message.role === 'user') return { role: 'user', content: message.text };
  if (message.role === 'tool') {
    const output = { type: message.isError ? 'error-text' : 'text', value: message.text } as const;
    return {
      role: 'tool',
      content: [{ type: 'tool-result', toolCallId: message.callId, toolName: message.name, output }],
    };
  }
  const calls = message.toolCalls.map(({ id, name, args }) => ({
    type: 'tool-call' as const,
    toolCallId: id,
    toolName: name,
    // Providers refuse a history in which arguments are not an object, even ones that their model wrote.
    input: typeof args === 'object' && args !== null && !Array.isArray(args) ? args : {},
  }));
  return {
    role: 'assistant',
    content: [...(message.text.trim() ? [{ type: 'text' as const, text: message.text }] : []), ...calls],
  };
}

const HINTS: Record<number, string> = {
  401: "Check the provider's API key.",
  402: "Check the account's balance with the provider.",
  403: "Check that the provider's API key may use this model.",
  404: 'Check the model name, and the base URL, which usually ends in /v1.',
  429: "The provider's rate limit or quota was reached. Wait, then try again.",
};

function explain(thrown: unknown, { baseUrl, apiKey }: ModelEndpoint): HubError {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown;
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  const words =
    typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
  // Some providers quote the key that they refused.
  const said = (apiKey ? words.replaceAll(apiKey, '[key]') : words).slice(0, 500);
  const what = status && status >= 400 ? `answered ${status}` : 'failed';
  return new HubError('PROVIDER_FAILED', `The model at ${new URL(baseUrl).host} ${what}: ${said}`, {
    hint: HINTS[status ?? 0] ?? "Try again, or check the provider's settings.",
  });
}
