import type { MessageOf, ProviderKind, ToolName } from '@skillhub/contract';

export interface ModelEndpoint {
  kind: ProviderKind;
  baseUrl: string;
  model: string;
  apiKey: string;
}

/** What a model may be sent: failures are for people only. */
export type SentMessage = SentRequest | MessageOf<'assistant' | 'tool'>;

/** Its `offers` reach the model only as `offerText`, which depends on what else is sent. */
export type SentRequest = MessageOf<'user'> & { offerText?: string };

export interface ModelRequest {
  systemPrompt: string;
  messages: SentMessage[];
  tools: ToolName[];
  /** Where a provider insists on a limit. */
  replyTokens?: number;
  /** The next request will start as this one does. Elsewhere a cache would only cost. */
  cache?: boolean;
  signal: AbortSignal;
  onText(delta: string): void;
}

/** A reply but for its text, which is streamed. */
export type ModelReply = Omit<MessageOf<'assistant'>, 'role' | 'text'>;

/** One request to a model. Throws `PROVIDER_FAILED`, a `ContextOverflow`, or the signal's reason. */
export async function askModel(endpoint: ModelEndpoint, request: ModelRequest): Promise<ModelReply> {
  // The provider libraries are large, and a server may never chat.
  const { streamModel } = await import('./stream-model');
  return streamModel(endpoint, request);
}
