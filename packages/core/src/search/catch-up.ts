/** Runs `work` for the latest state that it was told of, one run at a time. `work` must not throw. */
export class CatchUp<State> {
  private next: State | undefined;
  private running: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly work: (state: State) => Promise<void>,
    private readonly delayMs = 0,
  ) {}

  get isBehind(): boolean {
    return this.next !== undefined || this.running !== undefined;
  }

  to(state: State): void {
    this.next = state;
    this.timer ??= setTimeout(() => void this.now(), this.delayMs).unref();
  }

  /** Starts what waits for the delay. Resolves when nothing is left; nothing if nothing was. */
  now(): Promise<void> | undefined {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.next !== undefined) this.running ??= this.run();
    return this.running;
  }

  /** Drops what has not started. */
  cancel(): void {
    this.next = undefined;
  }

  private async run(): Promise<void> {
    while (this.next !== undefined) {
      const state = this.next;
      this.next = undefined;
      await this.work(state);
    }
    this.running = undefined;
  }
}
