import { inspect } from 'node:util';
import { APICallError } from 'ai';
import { HubError } from '@skillhub/contract';
import { readOverflow } from './context/context-overflow';
import type { ModelEndpoint } from './model';

const HINTS: Record<number, string> = {
  401: "Check the provider's API key.",
  402: "Check the account's balance with the provider.",
  403: "Check that the provider's API key may use this model.",
  404: 'Check the model name, and the base URL, which usually ends in /v1.',
  429: "The provider's rate limit or quota was reached. Wait, then try again.",
};

export function explainProviderFault(error: unknown, { baseUrl, apiKey }: ModelEndpoint): HubError {
  const status = (APICallError.isInstance(error) && error.statusCode) || 0;
  // Some providers quote the key that they refused.
  const said = (apiKey ? wordsOf(error).replaceAll(apiKey, '[key]') : wordsOf(error)).slice(0, 500);
  const what = status >= 400 ? `answered ${status}` : 'failed';
  const message = `The model at ${new URL(baseUrl).host} ${what}: ${said}`;
  // Some give a code or the size only beside their words.
  const body = APICallError.isInstance(error) ? (error.responseBody ?? '') : inspect(error);
  const hint = HINTS[status] ?? "Try again, or check the provider's settings.";
  return readOverflow(status, `${said} ${body}`, message) ?? new HubError('PROVIDER_FAILED', message, { hint });
}

/** The library's own words are vague where it could not read the provider's, or where it wraps a network error. */
function wordsOf(error: unknown): string {
  if (APICallError.isInstance(error) && !error.data && error.responseBody?.startsWith('{')) return error.responseBody;
  if (error instanceof Error && error.cause instanceof Error && error.cause.message) return wordsOf(error.cause);
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
