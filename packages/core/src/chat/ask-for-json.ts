import { askModel, type ModelEndpoint } from './model';

/** One question, with no tools. `data` travels as JSON, so that it stays text. Nothing if the reply holds no JSON object. */
export async function askForJson(
  endpoint: ModelEndpoint,
  systemPrompt: string,
  data: unknown,
  signal: AbortSignal,
): Promise<unknown> {
  let reply = '';
  const messages = [{ role: 'user' as const, text: JSON.stringify(data) }];
  await askModel(endpoint, { systemPrompt, messages, tools: [], signal, onText: (delta) => (reply += delta) });
  // Models wrap JSON in fences and words, and some think aloud first.
  const text = reply.split('</think>').at(-1) ?? '';
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}
