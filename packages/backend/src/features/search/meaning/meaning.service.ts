import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Config, Inject, Singleton } from '@midwayjs/core';
import { Mutex } from 'async-mutex';
import { HubError, type MeaningStatus } from '@skillhub/contract';
import { EndpointEmbedder, LocalEmbedder, type Embedder, type LocalState } from '@skillhub/core';
import { Broadcaster } from '../../../platform/broadcaster';
import type { Settings } from '../../../platform/settings';
import { LibraryIndex } from '../library-index';
import { ModelChoice, type Choice } from './model-choice';

const POLL_MS = 500;
const ENDPOINT_TRIAL_MS = 30_000;

/** Runs the chosen embedding model, hands it to the indexes, and tells consoles how it is doing. */
@Singleton()
export class MeaningService {
  @Config('hub') private settings!: Settings;
  @Inject() private choices!: ModelChoice;
  @Inject() private library!: LibraryIndex;
  @Inject() private broadcaster!: Broadcaster;
  private readonly listeners: ((embedder: Embedder | undefined) => void)[] = [];
  private readonly turn = new Mutex();
  private choice: Choice | undefined;
  private embedder: EndpointEmbedder | LocalEmbedder | undefined;
  private told: MeaningStatus | undefined;
  private timer: NodeJS.Timeout | undefined;

  get status(): MeaningStatus {
    const { model, url, hasKey = false } = this.choice ?? {};
    const chosen = { model, url, hasKey, fromEnvironment: !!this.settings.embedding };
    const { progress, indexing } = this.library.index;
    const { vectors } = progress;
    if (!vectors) return { ...chosen, state: 'off' };
    if (this.embedder instanceof LocalEmbedder && this.embedder.state.state !== 'on')
      return { ...chosen, ...this.embedder.state };
    const { done, total, fault } = vectors;
    return { ...chosen, state: fault !== undefined ? 'failed' : indexing ? 'indexing' : 'on', done, total, fault };
  }

  /** Also true while a model loads whose vectors are all cached. */
  get catchingUp(): boolean {
    return !['off', 'on', 'failed'].includes(this.status.state);
  }

  /** Calls `listener` now, when the model changes, and when it is worth trying again after a failure. */
  onEmbedder(listener: (embedder: Embedder | undefined) => void): void {
    this.listeners.push(listener);
    listener(this.embedder);
  }

  /** The stored choice is polled, which is how a server learns of one made by a command. */
  async start(): Promise<void> {
    this.onEmbedder((embedder) => this.library.index.useEmbedder(embedder));
    await this.follow();
    // A database that is down is logged by those who need it more.
    const poll = () => this.turn.isLocked() || this.follow().catch(() => {});
    this.timer = setInterval(() => void poll(), POLL_MS).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.turn.runExclusive(() => this.use(undefined));
  }

  /** Brings the running model in line with the choice. With `retry`, one that has failed starts afresh. */
  follow({ retry = false } = {}): Promise<MeaningStatus> {
    return this.turn.runExclusive(async () => {
      const choice = await this.choices.current();
      if (choice?.stamp !== this.choice?.stamp || (retry && this.status.state === 'failed')) await this.use(choice);
      return this.tell(this.status);
    });
  }

  /** Has the model embed a word, and lets it go again. A local one is first downloaded and installed. */
  async try(choice: Choice, onChange: (state: LocalState) => void = () => {}): Promise<void> {
    const embedder = this.embedderFor(choice, onChange);
    try {
      const signal = choice.url ? AbortSignal.timeout(ENDPOINT_TRIAL_MS) : new AbortController().signal;
      await embedder.embed(['test'], 'query', signal);
    } catch (cause) {
      throw new HubError('PROVIDER_FAILED', (cause as Error).message, { cause });
    } finally {
      if (embedder instanceof LocalEmbedder) await embedder.close();
    }
  }

  private async use(choice: Choice | undefined): Promise<void> {
    const old = this.embedder;
    this.choice = choice;
    this.embedder = choice && this.embedderFor(choice, (state) => this.hear(state));
    this.hand();
    if (old instanceof LocalEmbedder) await old.close();
  }

  private tell(status: MeaningStatus): MeaningStatus {
    if (status.fault && status.fault !== this.told?.fault)
      console.error(`${new Date().toISOString()} Search is by words alone for now. ${status.fault}`);
    if (!isDeepStrictEqual(status, this.told)) this.broadcaster.to('operator').emit('meaning_changed', status);
    return (this.told = status);
  }

  /** An index that met the failure would wait before it tried again. */
  private hear({ state }: LocalState): void {
    if (state === 'on' && this.status.state === 'failed') this.hand();
  }

  private hand(): void {
    for (const listener of this.listeners) listener(this.embedder);
  }

  private embedderFor(choice: Choice, onChange: (state: LocalState) => void) {
    const { model, url } = choice;
    return url
      ? new EndpointEmbedder({ ...choice, url })
      : new LocalEmbedder(model, { cache: join(this.settings.home, 'cache'), variables: process.env, onChange });
  }
}
