import { expect, it, vi } from "vitest";
import { Progress } from "../../src/cli/progress.ts";

it("shows nothing for a job that is quick, or off a terminal", () => {
  const written = (terminal: boolean, delayMs: number) => {
    const write = vi.fn();
    const progress = new Progress({ stderr: { write }, env: {}, isTerminal: () => terminal }, delayMs);
    progress.show("half");
    progress.clear();
    return write.mock.calls.join("");
  };
  expect([written(true, 1e6), written(false, 0), written(true, 0)]).toEqual(["", "", "\r\x1b[Khalf\r\x1b[K"]);
});
