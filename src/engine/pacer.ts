/** How long work runs before it lets the screen paint. This changes when work is done, and never its result. */
const SLICE_MS = 4;

/** Breaks long work on the main thread into slices. */
export class Pacer {
  private sliceEnd = 0;
  private stopped = false;

  /** Call between steps. It gives way only when a slice is used up. */
  pause(): Promise<void> | undefined {
    return performance.now() < this.sliceEnd ? undefined : this.giveWay();
  }

  /** After this, work that is under way never wakes from its next pause, so it does not hold up the end of the program. */
  stop(): void {
    this.stopped = true;
  }

  private async giveWay(): Promise<void> {
    await new Promise((resolve) => {
      if (!this.stopped) setImmediate(resolve);
    });
    this.sliceEnd = performance.now() + SLICE_MS;
  }
}
