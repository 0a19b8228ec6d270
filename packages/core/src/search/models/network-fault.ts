const WORDS: Partial<Record<string, string>> = {
  ENOTFOUND: 'no such host',
  EAI_AGAIN: 'its name could not be looked up',
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was lost',
  UND_ERR_SOCKET: 'the connection was lost',
  UND_ERR_CONNECT_TIMEOUT: 'no answer',
  UND_ERR_HEADERS_TIMEOUT: 'no answer',
  UND_ERR_BODY_TIMEOUT: 'it stalled',
  ENOSPC: 'the disk is full',
};

/** Why a transfer failed, by its code alone: the messages of `fetch` can quote a header or a proxy's address. */
export function networkFault(error: unknown): string {
  const { code, cause } = (error ?? {}) as { code?: unknown; cause?: unknown };
  if (typeof code === 'string') return WORDS[code] ?? code;
  return cause ? networkFault(cause) : 'the request could not be made';
}
