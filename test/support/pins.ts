import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";

/** Not a snapshot, so no flag rewrites it. A missing pin is written once, and fails that run. */
export function expectPinned(name: string, lines: string[]) {
  const path = `test/pinned/pins/${name}.txt`;
  if (!existsSync(path)) {
    writeFileSync(path, `${lines.join("\n")}\n`);
    expect.fail(`Wrote the new pin ${path}. Commit it.`);
  }
  expect(lines).toEqual(readFileSync(path, "utf8").trimEnd().split("\n"));
}

export const fleetText = (fleet) =>
  fleet.map(({ row, col, direction }) => `${row}${col}${direction}`).join(" ");
