import type { Navigator } from "../runtime/navigator.ts";

/** Judges the person's latest choice without holding up their keys. Choices that are already stale are skipped. */
export class BackgroundCheck {
  /** What is wrong with the latest choice, once that is known. */
  fault: string | undefined;
  /** Settles when the latest choice has been judged. */
  done: Promise<void> = Promise.resolve();
  private latest: unknown;

  constructor(private readonly nav: Navigator) {}

  /** `knownFault` is one that needed no search to find. */
  start(knownFault: string | undefined, search: () => Promise<string | undefined>): void {
    this.latest = search;
    this.fault = knownFault;
    if (knownFault) return;
    this.done = this.done.then(async () => {
      const fault = this.latest === search ? await search() : undefined;
      if (this.latest !== search || !fault) return;
      this.fault = fault;
      this.nav.refresh();
    });
  }
}
