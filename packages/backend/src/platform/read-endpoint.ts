import { HubError } from '@skillhub/contract';

/** People often paste the whole endpoint from a provider's docs. */
export function readBaseUrl(typed: string): string {
  const url = URL.canParse(typed.trim()) ? new URL(typed.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search)
    throw new HubError(
      'VALIDATION',
      'The base URL must start with http:// or https://, and hold no credentials or query.',
      {
        hint: 'For example https://api.openai.com/v1. The key has a field of its own.',
      },
    );
  return url.origin + url.pathname.replace(/(?:\/chat\/completions|\/messages|\/embeddings)?\/?$/, '');
}

/** The key that was typed, else the stored one, which goes only to the host that it was stored for. */
export function readKey(
  typed: string | undefined,
  baseUrl: string,
  stored?: { baseUrl: string; hasKey: boolean; key(): string },
): string {
  if (typed === undefined && stored?.hasKey && new URL(stored.baseUrl).origin !== new URL(baseUrl).origin)
    throw new HubError('KEY_REQUIRED', 'The stored key is not sent to another host.', { hint: 'Enter the key again.' });
  const key = typed?.trim() ?? stored?.key() ?? '';
  if (/[^ -~]/.test(key))
    throw new HubError('VALIDATION', 'The key holds characters that no key has.', { hint: 'Copy it again.' });
  return key;
}
