/** Why a request got no answer, by code alone: the messages of `fetch` can quote a header or a proxy's address. */
export function networkFault(error: unknown): string {
  const { code, cause } = (error ?? {}) as { code?: unknown; cause?: unknown };
  return typeof code === 'string' ? code : cause ? networkFault(cause) : 'no answer';
}
