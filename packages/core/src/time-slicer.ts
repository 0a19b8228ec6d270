import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 8;

/** Lets long synchronous work give way to requests: `if (slicer.due) await slicer.pause()`. */
export class TimeSlicer {
  private sliceStart = performance.now();

  get due(): boolean {
    return performance.now() - this.sliceStart > SLICE_MS;
  }

  async pause(): Promise<void> {
    await setImmediate();
    this.sliceStart = performance.now();
  }
}
