import { App, Singleton } from '@midwayjs/core';
import type { Server } from 'socket.io';
import type { ClientEvents, Role, ServerEvents } from '@skillhub/contract';

/** A role's room holds everyone with that role or a higher one. */
export type Room = Role | `user:${number}`;

@Singleton()
export class Broadcaster {
  @App('socketIO') readonly io!: Server<ClientEvents, ServerEvents>;

  to(room: Room) {
    return this.io.to(room);
  }

  /** Socket.IO encodes an event even for an empty room, so a large one is worth asking about first. */
  hasListeners(room: Room): boolean {
    return this.io.sockets.adapter.rooms.has(room);
  }
}
