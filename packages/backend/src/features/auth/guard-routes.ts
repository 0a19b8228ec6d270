import type { Context, NextFunction } from '@midwayjs/koa';
import { api, HubError, type RouteSpec } from '@skillhub/contract';
import type { SessionService } from './session.service';

const ROUTES = new Map<string, RouteSpec>(Object.values(api).map((route) => [`${route.method} ${route.path}`, route]));

/** Runs before the body is read. A route that the contract does not declare cannot be reached at all. */
export function guardRoutes(sessions: SessionService) {
  return async (ctx: Context, next: NextFunction): Promise<unknown> => {
    ctx.set('Cache-Control', 'no-store');
    ctx.set('X-Content-Type-Options', 'nosniff');
    const route = ROUTES.get(`${ctx.method === 'HEAD' ? 'GET' : ctx.method} ${ctx.path}`);
    if (!route) throw new HubError('NOT_FOUND', `There is no route ${ctx.method} ${ctx.path}.`);
    Object.assign(ctx, { disableBodyParser: route.transfer === 'upload' });
    if (route.access === 'open') return next();
    const session = await sessions.authorize(ctx.get('Authorization'), route.access);
    if (route.loginOnly && session.kind !== 'login')
      throw new HubError('LOGIN_REQUIRED', 'An API token cannot manage passwords, log-ins or tokens.', {
        hint: 'Log in with a password.',
      });
    ctx.state.session = session;
    return next();
  };
}
