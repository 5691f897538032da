import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cost, interleaved, type Measurement, report, scratchFolder } from "../harness/measure.ts";
import { range } from "../src/rules/list.ts";
import { randomBelow, stream } from "../src/rules/random.ts";

const cwd = scratchFolder();
const COLS = 1000;

function writeSave(name: string, size: string, ships: readonly string[], attacks: readonly string[]): void {
  writeFileSync(
    join(cwd, name),
    [
      "Size",
      size,
      "Ships",
      ships.length,
      ships.join("\n"),
      "Attacks",
      attacks.length,
      attacks.join("\n"),
    ].join("\n"),
  );
}

for (const [name, rows] of [
  ["tenth", 100],
  ["whole", 1000],
] as const) {
  const random = stream("bench", name);
  const cell = (): string => `${randomBelow(random, rows)} ${randomBelow(random, COLS)}`;
  const ships = range(rows * 10).map(
    (ship) => `${cell()} ${1 + randomBelow(random, 20)} ${ship % 2 ? "H" : "V"}`,
  );
  writeSave(`attacks-${name}`, `${rows} ${COLS}`, ships, range(rows * COLS).map(cell));
  // Every ship spans the board and meets the first one only in its very last cell.
  const length = rows * COLS;
  writeSave(
    `overlaps-${name}`,
    `1 ${length}`,
    [`0 ${length - 1} 1 H`, ...range(length / 4).map(() => `0 0 ${length} H`)],
    [],
  );
}

const findings: Measurement[] = [];
for (const [kind, about] of [
  ["attacks", "1000x1000, a million attacks"],
  ["overlaps", "250,000 ships a million long"],
]) {
  const check = (name: string): ReturnType<typeof cost> => cost(["check", `${kind}-${name}`], cwd);
  const ms = await interleaved(5, { tenth: () => check("tenth").ms, whole: () => check("whole").ms });
  const megabytes = await interleaved(1, {
    tenth: () => check("tenth").megabytes,
    whole: () => check("whole").megabytes,
  });
  for (const [what, { tenth, whole }, unit] of [
    ["time", ms, "ms"],
    ["memory", megabytes, "MB"],
  ] as const) {
    const note = `${whole.toFixed(0)} ${unit} against ${tenth.toFixed(0)}`;
    findings.push({
      measure: `${about}: ${what}`,
      value: whole / tenth,
      unit: "x a tenth of it",
      target: 10,
      note,
    });
  }
}
report(findings);
