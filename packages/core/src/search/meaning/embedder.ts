/** A model that turns texts into vectors. */
export interface Embedder {
  /** The same for as long as the vectors would be. Cached vectors are filed under it. */
  readonly id: string;
  /** A vector for each text, in order, of any scale. A failure is an error whose message may be shown, and holds none of the texts. */
  embed(texts: readonly string[], role: 'query' | 'passage', signal: AbortSignal): Promise<Float32Array[]>;
}
