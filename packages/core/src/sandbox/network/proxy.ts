export interface Proxy {
  /** The path of its Unix socket. */
  socket: string;
  /** Ends every connection. Gives a sentence for each host that was refused, for the model to read. */
  close(): Promise<string[]>;
}

/** An HTTP proxy for one command, which lets it reach only what the grant names. */
export function openProxy(grant: readonly string[]): Promise<Proxy> {
  return Promise.reject(new Error(`No proxy for ${grant.join()}`));
}
