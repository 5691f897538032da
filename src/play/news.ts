/** Wakes whoever waits for something that comes from outside, such as the other side's move. */
export class News {
  private tellWaiting = (): void => undefined;
  private coming: Promise<undefined> | undefined;

  next(): Promise<undefined> {
    this.coming ??= new Promise((resolve) => {
      this.tellWaiting = () => resolve(undefined);
    });
    return this.coming;
  }

  tell(): void {
    this.coming = undefined;
    this.tellWaiting();
  }
}
