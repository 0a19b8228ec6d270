/** Runs `work` for the latest state that it was told of, one run at a time. `work` must not throw. */
export class CatchUp<State> {
  private next: State | undefined;
  private running: Promise<void> | undefined;

  constructor(private readonly work: (state: State) => Promise<void>) {}

  /** Resolves when no state is waiting. Nothing if none is. */
  get pending(): Promise<void> | undefined {
    return this.running;
  }

  to(state: State): void {
    this.next = state;
    this.running ??= this.run();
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
