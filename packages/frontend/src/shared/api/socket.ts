import type { ClientEvents, Envelope, ServerEvents } from '@skillhub/contract';
import { useIntervalFn, useTimeout } from '@vueuse/core';
import { io, type Socket } from 'socket.io-client';
import { computed, onScopeDispose, ref } from 'vue';
import { token } from '../session';
import { get } from './http';
import { unreachable, unwrap } from './problem';

const ACK_MILLISECONDS = 20_000;
const PATIENCE_MILLISECONDS = 1000;
const REJOIN_MILLISECONDS = 3000;

type Events = ServerEvents & Record<'connect' | 'disconnect' | 'connect_error', () => void>;
type Acked<Name extends keyof ClientEvents> = Parameters<Parameters<ClientEvents[Name]>[1]>[0];
type DataOf<Reply> = Reply extends { data: infer Data } ? Data : never;

const socket: Socket = io({
  autoConnect: false,
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  auth: (send) => send({ token: token.value }),
});

/** Listens for as long as the calling scope lives. Events are lost while offline, so reload on `connect`. */
export function onSocket<Name extends keyof Events>(name: Name, listener: Events[Name]): void {
  socket.on<string>(name, listener);
  onScopeDispose(() => socket.off<string>(name, listener));
}

/** Fails at once while offline: a queued message would be sent after the user was told that it failed. */
export async function ask<Name extends keyof ClientEvents>(name: Name, request: Parameters<ClientEvents[Name]>[0]) {
  if (!socket.connected) throw unreachable();
  const reply: Envelope<DataOf<Acked<Name>>> = await socket
    .timeout(ACK_MILLISECONDS)
    .emitWithAck<string>(name, request)
    .catch(() => Promise.reject(unreachable()));
  return unwrap(reply);
}

/**
 * Keeps the socket open for as long as the calling scope lives. Whatever is loaded before it first connects has to be
 * loaded again, so pages wait until it has `settled`.
 */
export function useConnection() {
  const lost = ref<boolean>();
  const waitedEnough = useTimeout(PATIENCE_MILLISECONDS);

  // Socket.IO gives up when the server turns it away. An HTTP call tells whether the token was revoked.
  function rejoin() {
    if (!socket.active) get('/admin/base/comm/person', {}).then(reconnect, () => {});
  }
  function reconnect() {
    if (isActive.value) socket.connect();
  }
  const { isActive } = useIntervalFn(rejoin, REJOIN_MILLISECONDS);

  onSocket('connect', () => (lost.value = false));
  onSocket('connect_error', () => (lost.value = true));
  onSocket('disconnect', rejoin);
  socket.connect();
  onScopeDispose(() => socket.disconnect());
  return { lost, settled: computed(() => lost.value !== undefined || waitedEnough.value) };
}
