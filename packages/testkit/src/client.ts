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
  type Uploaded,
  type WorkspaceFile,
} from '@skillhub/contract';

export type Reply<Data> = Envelope<Data> & { status: number };
type Files = Buffer | Record<string, string | Buffer>;

/** A download's `data` is its bytes. */
async function replyOf<Data>(response: Response): Promise<Reply<Data>> {
  const envelope = response.headers.has('content-disposition')
    ? { code: 1000, message: 'success', data: Buffer.from(await response.arrayBuffer()) }
    : await response.json();
  return { ...(envelope as Envelope<Data>), status: response.status };
}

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
    return replyOf(response);
  }

  /** Sends a bare file, or the files of a folder as a browser does. */
  upload(files: Files, query: In<'skillUpload'> = {}): Promise<Reply<Uploaded>> {
    return this.sendFiles(api.skillUpload.path, files, query);
  }

  /** The same, to a conversation. */
  attach(files: Files, query: In<'chatAttach'>): Promise<Reply<WorkspaceFile[]>> {
    return this.sendFiles(api.chatAttach.path, files, query);
  }

  private async sendFiles<Data>(route: string, files: Files, query: object): Promise<Reply<Data>> {
    const form = new FormData();
    if (!Buffer.isBuffer(files))
      for (const [path, bytes] of Object.entries(files)) form.append('file', new Blob([bytes]), path);
    const url = `${this.hub.url}${route}?${new URLSearchParams(query as Record<string, string>)}`;
    const body = Buffer.isBuffer(files) ? files : form;
    return replyOf(await fetch(url, { method: 'POST', headers: { authorization: this.token }, body }));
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
