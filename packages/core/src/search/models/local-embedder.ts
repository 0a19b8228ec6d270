import { statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { Embedder } from '../meaning/embedder';
import { downloadModel } from './download-model';
import { installRuntime } from './install-runtime';
import type { TextRole } from './known-prompts';
import { readPlan, weightsIn } from './model-files';
import { ModelProcess } from './model-process';
import { readModelName } from './read-model-name';

export type LocalState =
  | { state: 'installing' | 'loading' | 'on' }
  | { state: 'downloading'; done: number; total: number }
  | { state: 'failed'; fault: string };

export interface LocalOptions {
  /** Where the runtime and the models are kept. */
  cache: string;
  /** The server's, for npm's and Hugging Face's settings. */
  variables: NodeJS.ProcessEnv;
  onChange(state: LocalState): void;
}

/** After each failure in a row. A model that has been running gets one try at once before these. */
const WAITS_MINUTES = [1, 5, 30, 120, 360];
const STEADY_MS = 600_000;

/** A Hugging Face model or a folder, run on this machine. It installs, downloads and loads as soon as it is made. */
export class LocalEmbedder implements Embedder {
  readonly id: string;
  state: LocalState = { state: 'loading' };
  private readonly closed = new AbortController();
  private ready!: Promise<ModelProcess>;
  private process: ModelProcess | undefined;
  private failures = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly model: string,
    private readonly options: LocalOptions,
  ) {
    this.id = `local ${model} ${stampOf(model)}`;
    this.start();
  }

  loaded(): Promise<unknown> {
    return this.ready;
  }

  /** Waits for a model that is on its way, and fails at once for one that has failed. */
  embed(texts: readonly string[], role: TextRole, signal: AbortSignal): Promise<Float32Array[]> {
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new Error('The model did not answer in time.'));
      if (signal.aborted) return giveUp();
      signal.addEventListener('abort', giveUp);
      void this.ready
        .then((process) => Promise.all(texts.map((text) => process.ask({ text, role }, signal))))
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', giveUp));
    });
  }

  /** Resolves when the model's process is told to end, and half-made folders are gone. */
  async close(): Promise<void> {
    this.closed.abort();
    clearTimeout(this.timer);
    this.process?.end(new Error('The model was turned off.'));
    await this.ready.catch(() => {});
  }

  private start(): void {
    this.ready = this.load();
    this.ready.catch((error: Error) => this.fail(error, WAITS_MINUTES));
  }

  private async load(): Promise<ModelProcess> {
    const [{ cache, variables }, { signal }, model] = [this.options, this.closed, readModelName(this.model)];
    const onProgress = (done: number, total: number) => this.tell({ state: 'downloading', done, total });
    // The model first: a wrong name then costs no install.
    const folder = isAbsolute(model)
      ? model
      : await downloadModel(model, join(cache, 'models'), { variables, signal, onProgress });
    readPlan(folder, model);
    const onStart = () => this.tell({ state: 'installing' });
    const runtime = await installRuntime(join(cache, 'runtime'), { variables, signal, onStart });

    signal.throwIfAborted();
    this.tell({ state: 'loading' });
    const started = Date.now();
    const process = (this.process = new ModelProcess((why) => {
      if (this.state.state !== 'on') return;
      if (Date.now() - started > STEADY_MS) this.failures = 0;
      this.fail(why, [0, ...WAITS_MINUTES]);
    }));
    await process.ask({ runtime, folder, model }).catch((error: Error) => {
      process.end(error);
      throw error;
    });
    this.tell({ state: 'on' });
    return process;
  }

  private fail(error: Error, waits: number[]): void {
    if (this.closed.signal.aborted) return;
    const minutes = waits[Math.min(this.failures++, waits.length - 1)] ?? 0;
    this.timer = setTimeout(() => this.start(), minutes * 60_000).unref();
    this.tell({ state: 'failed', fault: error.message });
  }

  private tell(state: LocalState): void {
    this.state = state;
    if (!this.closed.signal.aborted) this.options.onChange(state);
  }
}

/** So that other weights in the same folder get vectors of their own. Empty for what is no folder. */
function stampOf(folder: string): string {
  const weights = weightsIn(folder);
  const stats = weights && statSync(weights);
  return stats ? `${stats.size} ${stats.mtimeMs}` : '';
}
