import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { jsonSchema, streamText, type LanguageModel, type ModelMessage, type ProviderMetadata } from 'ai';
import { TOOLS } from '@skillhub/contract';
import { explainProviderFault } from './explain-provider-fault';
import type { ModelEndpoint, ModelReply, ModelRequest, SentMessage } from './model';
import { MAX_REPLY_TOKENS } from './reply-tokens';
import { userContent } from './user-content';

/** Anthropic caches only up to such a mark. Other providers find a repeated start by themselves. */
const BREAKPOINT = { anthropic: { cacheControl: { type: 'ephemeral' } } };

export async function streamModel(endpoint: ModelEndpoint, request: ModelRequest): Promise<ModelReply> {
  const tools = request.tools.map(
    (name) => [name, { description: TOOLS[name].description, inputSchema: jsonSchema(TOOLS[name].args) }] as const,
  );
  const reply: ModelReply = { toolCalls: [] };
  const thoughts = new Map<string, { text: string; attached?: unknown }>();
  const mark = endpoint.kind === 'anthropic' && request.cache ? { providerOptions: BREAKPOINT } : {};
  const last = request.messages.length - 1;
  let answered = false;
  try {
    const { fullStream } = streamText({
      model: languageModel(endpoint),
      system: { role: 'system', content: request.systemPrompt, ...mark },
      messages: request.messages.map((message, index) => ({ ...toModelMessage(message), ...(index === last && mark) })),
      tools: Object.fromEntries(tools),
      maxOutputTokens: endpoint.kind === 'anthropic' ? (request.replyTokens ?? MAX_REPLY_TOKENS) : undefined,
      maxRetries: 0,
      abortSignal: request.signal,
      // Failures are read from the stream; by default they would also be printed, with the request in them.
      onError: () => {},
    });
    for await (const part of fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta') request.onText(part.text);
      if (part.type === 'reasoning-start' || part.type === 'reasoning-delta' || part.type === 'reasoning-end') {
        const { text = '', attached } = thoughts.get(part.id) ?? {};
        thoughts.set(part.id, {
          text: text + ('text' in part ? part.text : ''),
          attached: part.providerMetadata ?? attached,
        });
      }
      if (part.type === 'tool-call')
        reply.toolCalls.push({
          id: part.toolCallId,
          name: part.toolName,
          args: part.input,
          attached: part.providerMetadata,
        });
      if (part.type === 'finish' && part.finishReason === 'content-filter')
        throw new Error('its content filter ended the reply');
      if (part.type === 'finish' && part.finishReason === 'length') reply.cut = 'length';
      answered ||= part.type === 'tool-call' || (part.type === 'text-delta' && part.text !== '');
    }
    if (!answered)
      throw new Error(reply.cut ? 'it reached its output limit before it said anything' : 'its reply was empty');
  } catch (error) {
    if (!request.signal.aborted) throw explainProviderFault(error, endpoint);
  }
  request.signal.throwIfAborted();
  // Providers want reasoning back only where it led to a tool call.
  return thoughts.size && reply.toolCalls.length ? { ...reply, reasoning: [...thoughts.values()] } : reply;
}

function languageModel({ kind, baseUrl, model, apiKey }: ModelEndpoint): LanguageModel {
  const options = { baseURL: baseUrl, apiKey, fetch: fetchStream };
  // The library files a Gemini call's signature under this name, and sends back only what it finds under `google`.
  return kind === 'anthropic'
    ? createAnthropic(options)(model)
    : createOpenAICompatible({ name: 'google', ...options })(model);
}

const fetchStream: typeof fetch = async (url, init) => {
  // A redirect would carry Anthropic's key header to another host.
  const response = await fetch(url, { ...init, redirect: 'error' });
  const type = response.headers.get('content-type') ?? '';
  if (response.ok && /html|application\/json/.test(type))
    throw new Error(
      type.includes('html') ? 'it sent a web page; check the base URL' : `it sent no stream: ${await response.text()}`,
    );
  return response;
};

function toModelMessage(message: SentMessage): ModelMessage {
  if (message.role === 'user') return { role: 'user', content: userContent(message) };
  if (message.role === 'tool') {
    const output = { type: message.isError ? 'error-text' : 'text', value: message.text } as const;
    return {
      role: 'tool',
      content: [{ type: 'tool-result', toolCallId: message.callId, toolName: message.name, output }],
    };
  }
  const calls = message.toolCalls.map(({ id, name, args, attached }) => ({
    type: 'tool-call' as const,
    toolCallId: id,
    toolName: name,
    providerOptions: attached as ProviderMetadata | undefined,
    // Providers refuse a history in which arguments are not an object, even ones that their model wrote.
    input: typeof args === 'object' && args !== null && !Array.isArray(args) ? args : {},
  }));
  const thoughts = (message.reasoning ?? []).map(({ text, attached }) => ({
    type: 'reasoning' as const,
    text,
    providerOptions: attached as ProviderMetadata | undefined,
  }));
  const words = message.text.trim() ? [{ type: 'text' as const, text: message.text }] : [];
  return { role: 'assistant', content: [...thoughts, ...words, ...calls] };
}
