import { Catch } from '@midwayjs/core';
import type { Context } from '@midwayjs/koa';
import { ERROR_STATUS, HubError, type Failure } from '@skillhub/contract';
import { logFault, reportFault } from '../report-fault';

/** Room for a SKILL.md at its limit, however JSON escapes it. */
export const BODY_LIMIT_MIB = 8;

@Catch()
export class ErrorFilter {
  catch(error: Error & { status?: number }, ctx: Context): Failure {
    const failure = bodyFault(error) ?? reportFault(`${ctx.method} ${ctx.path}`, error);
    ctx.status = ERROR_STATUS[failure.code];
    return failure.toFailure();
  }
}

/** For what fails outside any route. A caller who leaves in the middle of an upload or a download is no fault. */
export function logConnectionFault(error: NodeJS.ErrnoException): void {
  if (!/^(?:HPE_|ECONNRESET|EPIPE|ERR_STREAM_PREMATURE_CLOSE)/.test(error.code ?? '')) logFault('A connection', error);
}

/** The body parser and the file sender throw with a status. */
function bodyFault({ status = 500 }: { status?: number }): HubError | undefined {
  if (status === 413) return new HubError('TOO_LARGE', `The request is over the limit of ${BODY_LIMIT_MIB} MiB.`);
  if (status === 403 || status === 404) return new HubError('NOT_FOUND', 'There is no such file.');
  if (status < 500)
    return new HubError('VALIDATION', 'The request could not be read.', { hint: 'Send a JSON object in UTF-8.' });
  return undefined;
}
