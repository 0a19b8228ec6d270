import { send } from '@koa/send';
import type { Context, NextFunction } from '@midwayjs/koa';
import helmet from 'helmet';

const API = /^\/(?:admin\/|health$|\.well-known\/)/;
const FILE = /\.\w+$/;
const YEAR_MS = 365 * 24 * 3600 * 1000;

const secure = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  // These belong to whatever serves TLS in front; on plain HTTP, browsers log errors about them.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Serves the built console. Any page's URL gets index.html, and the router takes it from there. */
export function serveConsole(root: string) {
  return async (ctx: Context, next: NextFunction): Promise<unknown> => {
    if (API.test(ctx.path) || (ctx.method !== 'GET' && ctx.method !== 'HEAD')) return next();
    await new Promise((resolve) => secure(ctx.req, ctx.res, resolve));
    const hashed = ctx.path.startsWith('/assets/');
    const file = FILE.test(ctx.path) ? ctx.path : '/index.html';
    // Midway's typing of the Koa context is not one that Koa's own libraries accept.
    await send(ctx as unknown as Parameters<typeof send>[0], file, {
      root,
      maxage: hashed ? YEAR_MS : 0,
      immutable: hashed,
    });
  };
}
