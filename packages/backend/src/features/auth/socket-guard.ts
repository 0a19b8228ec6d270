import { Inject, Singleton } from '@midwayjs/core';
import type { Socket } from 'socket.io';
import { roleAllows, type ClientEvents, type Role, type ServerEvents } from '@skillhub/contract';
import { Broadcaster } from '../../platform/broadcaster';
import type { Session } from '../../platform/http/route';
import { reportFault } from '../../platform/report-fault';
import { SessionService } from './session.service';

const ROLES: Role[] = ['member', 'operator', 'admin'];

type HubSocket = Socket<ClientEvents, ServerEvents>;

/** Lets in only sockets with a live token, and keeps each in the rooms that its user may hear. */
@Singleton()
export class SocketGuard {
  @Inject() private sessions!: SessionService;
  @Inject() private broadcaster!: Broadcaster;
  private readonly seated = new WeakMap<HubSocket, Session>();

  start(): void {
    this.broadcaster.io.use((socket, next) => {
      this.seat(socket).then(
        () => next(),
        (error: unknown) => {
          const failure = reportFault('Opening a socket', error).toFailure();
          next(Object.assign(new Error(failure.error), { data: failure }));
        },
      );
    });
    // A change made during the handshake did not find this socket among the open ones.
    this.broadcaster.io.on('connection', (socket) => void this.reseat(socket));
  }

  async recheck(): Promise<void> {
    await Promise.all(this.open.map((socket) => this.reseat(socket)));
  }

  closeExpired(): void {
    for (const socket of this.open) if ((this.seated.get(socket)?.expiresAt ?? 0) < Date.now()) socket.disconnect(true);
  }

  private get open(): HubSocket[] {
    return [...this.broadcaster.io.sockets.sockets.values()];
  }

  private async reseat(socket: HubSocket): Promise<void> {
    await this.seat(socket).catch(() => socket.disconnect(true));
  }

  private async seat(socket: HubSocket): Promise<void> {
    const session = await this.sessions.authorize(socket.handshake.auth.token, 'member');
    const { id, role } = session.user;
    const before = this.seated.get(socket)?.user.role;
    this.seated.set(socket, session);
    if (role === before) return;
    void socket.join(`user:${id}`);
    for (const room of ROLES) void (roleAllows(role, room) ? socket.join(room) : socket.leave(room));
    if (before) socket.emit('role_changed');
  }
}
