import { HubError } from '@skillhub/contract';

/** Only the stack is logged: a database error also carries its parameters, which may be secrets. */
export function logFault(doing: string, error: unknown): void {
  const detail = error instanceof HubError ? error.message : error instanceof Error ? error.stack : String(error);
  console.error(`${new Date().toISOString()} ${doing} failed: ${detail}`);
}

/** Any failure as one that may be shown. What was not foreseen is logged, and its words stay in the log. */
export function reportFault(doing: string, error: unknown): HubError {
  if (error instanceof HubError) return error;
  logFault(doing, error);
  return new HubError('INTERNAL', 'Something went wrong on the server.', { hint: "The server's log has the details." });
}
