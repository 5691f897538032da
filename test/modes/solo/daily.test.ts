import { expect, it } from "vitest";
import { dailyStats } from "../../../src/modes/solo/daily.ts";

const won = (date: string, more = {}) => ({ date, late: false, result: "won", shots: 50, ...more });

it.each([
  [
    "a month's end and a leap day",
    [won("2024-02-28"), won("2024-02-29"), won("2024-03-01")],
    "2024-03-01",
    3,
  ],
  ["a year's end, with today still to play", [won("2025-12-31"), won("2026-01-01")], "2026-01-02", 2],
  ["a clock change", [won("2026-03-28"), won("2026-03-29"), won("2026-03-30")], "2026-03-30", 3],
  ["a flight west", [won("2026-06-01"), won("2026-06-02")], "2026-06-01", 2],
  ["a missed day", [won("2026-01-01")], "2026-01-03", 0],
  [
    "a day played late",
    [won("2026-01-01"), won("2026-01-03"), won("2026-01-02", { late: true })],
    "2026-01-03",
    1,
  ],
  ["a second attempt", [won("2026-01-01", { result: "lost" }), won("2026-01-01")], "2026-01-01", 0],
])("counts the streak across %s", (_, attempts, today, streak) => {
  expect(dailyStats(attempts, today).streak).toBe(streak);
});
