import { fork, type ChildProcess } from 'node:child_process';
import type { TextRole } from './known-prompts';
import type { ModelPlace } from './open-model';

export type ModelRequest = ModelPlace | { text: string; role: TextRole };
export type ModelReply = { vector: Float32Array } | { fault: string };

interface Job {
  request: ModelRequest;
  signal?: AbortSignal;
  resolve(vector: Float32Array): void;
  reject(error: unknown): void;
}

const PATIENCE_MS = 120_000;

/** A model in a process of its own, since a crash in native code would take a thread's whole process with it. */
export class ModelProcess {
  private readonly child: ChildProcess;
  private readonly waiting: Record<TextRole, Job[]> = { query: [], passage: [] };
  private current: Job | undefined;
  private timer: NodeJS.Timeout | undefined;
  private ended: Error | undefined;

  /** `onEnd` is called once, whatever ends it. */
  constructor(
    private readonly onEnd: (why: Error) => void,
    script: URL | string = new URL('model-worker.js', import.meta.url),
  ) {
    this.child = fork(script, {
      // Else ONNX Runtime reports to its makers. It gets none of the server's variables.
      env: { ORT_DISABLE_TELEMETRY: '1' },
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      // A Ctrl-C is for the server, which would take this one's end for a crash.
      detached: true,
    });
    this.child.on('message', (reply: ModelReply) => this.hear(reply));
    this.child.on('error', (cause) => this.end(new Error("The model's process could not be reached.", { cause })));
    this.child.on('exit', (code, signal) => this.end(new Error(`The model's process ended (${signal ?? code}).`)));
  }

  /** The first request must be the model's place. A query waits only for the text that is being worked on. */
  ask(request: ModelRequest, signal?: AbortSignal): Promise<Float32Array> {
    if (this.ended) return Promise.reject(this.ended);
    return new Promise((resolve, reject) => {
      this.waiting['role' in request ? request.role : 'query'].push({ request, signal, resolve, reject });
      this.next();
    });
  }

  end(why: Error): void {
    if (this.ended) return;
    this.ended = why;
    clearTimeout(this.timer);
    this.child.kill('SIGKILL');
    for (const job of [this.current, ...this.waiting.query.splice(0), ...this.waiting.passage.splice(0)])
      job?.reject(why);
    this.onEnd(why);
  }

  private hear(reply: ModelReply): void {
    clearTimeout(this.timer);
    if ('fault' in reply) this.current?.reject(new Error(reply.fault));
    // A view of the message would keep all of it.
    else this.current?.resolve(reply.vector.slice());
    this.current = undefined;
    this.next();
  }

  private next(): void {
    while (!this.current) {
      const job = this.waiting.query.shift() ?? this.waiting.passage.shift();
      if (!job) return;
      if (job.signal?.aborted) job.reject(job.signal.reason);
      else {
        this.current = job;
        this.timer = setTimeout(() => this.end(new Error('The model stopped answering.')), PATIENCE_MS);
        this.child.send(job.request);
      }
    }
  }
}
