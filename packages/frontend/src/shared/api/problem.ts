import type { Envelope } from '@skillhub/contract';

/** A failure as the server words it. `error` is an `ErrorCode`, or `NETWORK` when no reply came. */
export interface Problem {
  error: string;
  message: string;
  hint?: string;
  data?: Record<string, string>;
}

export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export const unreachable = () =>
  new ProblemError({
    error: 'NETWORK',
    message: 'The server did not answer.',
    hint: 'Check that SkillHub is running and that you are online, then try again.',
  });

export const brokenOff = () =>
  new ProblemError({
    error: 'NETWORK',
    message: 'The download broke off, so nothing was saved.',
    hint: 'The connection was lost, or the file changed meanwhile. Try again.',
  });

export function toProblem(thrown: unknown): Problem {
  if (thrown instanceof ProblemError) return thrown.problem;
  reportError(thrown);
  return { error: 'INTERNAL', message: String(thrown), hint: 'Reload the page and try again.' };
}

export function unwrap<Data>(envelope: Envelope<Data>): Data {
  if (envelope.code === 1000) return envelope.data;
  throw new ProblemError(envelope);
}
