import { expect, it, onTestFinished, vi } from "vitest";
import { Alerter, AWAY_MS } from "../../src/terminal/alerter.ts";

it("rings only for a person who has been away, and puts the title back", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const written = [];
  const alerter = new Alerter({ write: (text) => written.push(text) });
  alerter.call("Bo is here");
  alerter.call(undefined);
  vi.advanceTimersByTime(AWAY_MS + 1);
  alerter.call("Your shot");
  alerter.call("Your shot");
  alerter.touch();
  alerter.call("Game over");
  alerter.end();
  expect(written.map((text) => text.includes("\x07"))).toEqual([false, false, true, false, false]);
  expect([written[0], written[2], written[4]]).toEqual(
    ["\x1b[22;2t", "Your shot - Battleship", "\x1b[23;2t"].map((part) => expect.stringContaining(part)),
  );
});
