import type { Socket } from 'socket.io';
import { roleAllows, type Role } from '@skillhub/contract';
import type { Room } from '../../platform/broadcaster';
import { reportFault } from '../../platform/report-fault';
import type { SessionService } from './session.service';

const ROLES: Role[] = ['member', 'operator', 'admin'];
const EXPIRY_CHECK_MS = 60_000;

/** Lets in only sockets with a live token, and puts each in the rooms that its user may hear. */
export function guardSockets(sessions: SessionService) {
  return (socket: Socket, next: (error?: Error) => void): void => {
    sessions.authorize(socket.handshake.auth.token, 'member').then(
      ({ user, tokenHash, expiresAt }) => {
        const rooms: Room[] = [
          `user:${user.id}`,
          `token:${tokenHash}`,
          ...ROLES.filter((role) => roleAllows(user.role, role)),
        ];
        void socket.join(rooms);
        const expiry = setInterval(() => expiresAt < Date.now() && socket.disconnect(true), EXPIRY_CHECK_MS).unref();
        socket.conn.once('close', () => clearInterval(expiry));
        next();
      },
      (error: unknown) => {
        const failure = reportFault('Opening a socket', error).toFailure();
        next(Object.assign(new Error(failure.error), { data: failure }));
      },
    );
  };
}
