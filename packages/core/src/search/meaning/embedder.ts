/** A model that turns texts into vectors. */
export interface Embedder {
  /** The same for as long as the vectors would be. Cached vectors are filed under it. */
  readonly id: string;
  /** For a model that takes time to start: resolves once it has, and rejects if it cannot. */
  loaded?(): Promise<unknown>;
  /** A vector for each text, in order, of any scale. A failure is an error whose message may be shown, and holds none of the texts. */
  embed(texts: readonly string[], role: 'query' | 'passage', signal: AbortSignal): Promise<Float32Array[]>;
}
