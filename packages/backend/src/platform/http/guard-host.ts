import type { IncomingMessage } from 'node:http';
import type { Context, NextFunction } from '@midwayjs/koa';
import { api, HubError } from '@skillhub/contract';
import { publicUrlOf, type Settings } from '../settings';

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** Refusing other names keeps a web page from reaching this server by pointing its own domain at it. */
export function hostCheck(settings: Settings): (request: IncomingMessage) => boolean {
  const ours = new URL(publicUrlOf(settings, settings.port)).hostname;
  return ({ headers }) => {
    const name = (headers.host ?? '').replace(/:\d+$/, '').toLowerCase();
    return name === ours || LOOPBACK.test(name);
  };
}

export function guardHost(settings: Settings) {
  const isOurs = hostCheck(settings);
  return (ctx: Context, next: NextFunction): Promise<unknown> => {
    // Health probes come by whatever address the orchestrator knows.
    if (isOurs(ctx.req) || ctx.path === api.health.path) return next();
    throw new HubError('BAD_HOST', 'This server does not answer to that host name.', {
      hint: 'Start it with SKILLHUB_PUBLIC_URL set to the address that people use.',
    });
  };
}
