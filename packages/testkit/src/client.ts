import { io, type Socket } from 'socket.io-client';
import {
  api,
  type Api,
  type ClientEvents,
  type Envelope,
  type Failure,
  type In,
  type ReplyOf,
  type ServerEvents,
} from '@skillhub/contract';

export type Reply<Data> = Envelope<Data> & { status: number };

/** Calls the API as one user, by the contract's route names. */
export class Client {
  constructor(
    private readonly hub: { url: string },
    readonly token = '',
  ) {}

  /** The reply's `data`. A failure throws. */
  async call<Name extends keyof Api>(name: Name, input?: In<Name>): Promise<ReplyOf<Api[Name]>> {
    const reply = await this.attempt(name, input);
    if (reply.code !== 1000)
      throw new Error(`${name} failed with ${reply.error}: ${reply.message} ${reply.hint ?? ''}`);
    return reply.data;
  }

  /** The failure. A success throws. */
  async fail<Name extends keyof Api>(name: Name, input?: In<Name>): Promise<Failure & { status: number }> {
    const reply = await this.attempt(name, input);
    if (reply.code === 1000) throw new Error(`${name} did not fail: ${JSON.stringify(reply.data)}`);
    return reply;
  }

  async attempt<Name extends keyof Api>(name: Name, input: object = {}): Promise<Reply<ReplyOf<Api[Name]>>> {
    const { method, path } = api[name];
    const query = method === 'GET' ? `?${new URLSearchParams(input as Record<string, string>)}` : '';
    const response = await fetch(this.hub.url + path + query, {
      method,
      headers: { authorization: this.token, 'content-type': 'application/json' },
      body: method === 'POST' ? JSON.stringify(input) : undefined,
    });
    return { ...((await response.json()) as Envelope<ReplyOf<Api[Name]>>), status: response.status };
  }

  /** A connected socket, and every event that it hears. */
  async socket() {
    const options = { auth: { token: this.token }, transports: ['websocket'], reconnection: false, forceNew: true };
    const socket: Socket<ServerEvents, ClientEvents> = io(this.hub.url, options);
    const events: [string, unknown][] = [];
    socket.onAny((name: string, event: unknown) => events.push([name, event]));
    await new Promise<void>((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
    return {
      socket,
      heard: (name: keyof ServerEvents) => events.flatMap(([heard, event]) => (heard === name ? [event] : [])),
    };
  }
}
