import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { FULL_COLOUR, median, report, scratchFolder } from "../harness/measure.ts";
import { Pty } from "../harness/pty.ts";
import { allCells } from "../src/rules/cell.ts";
import { itemAt } from "../src/rules/list.ts";
import { STANDARD_RULES } from "../src/rules/rules.ts";

// From Enter to the painted answer, in a live game on loopback. Usage: npm run bench -- live

const SHOTS = 40;

async function bareRoundTrip(): Promise<number> {
  const server = createServer((socket) => socket.setNoDelay().pipe(socket)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const socket = connect((server.address() as AddressInfo).port, "127.0.0.1").setNoDelay();
  const times: number[] = [];
  while (times.length < SHOTS) {
    const start = performance.now();
    socket.write("x");
    await once(socket, "data");
    times.push(performance.now() - start);
  }
  socket.destroy();
  server.close();
  return median(times);
}

async function answerTimes(cols: number, rows: number): Promise<number[]> {
  const start = (words: string): Pty =>
    Pty.battleship(`${words} --placement random --name Ann`.split(" "), {
      cwd: scratchFolder(),
      cols,
      rows,
      env: FULL_COLOUR,
    });
  const host = start("host --bind 127.0.0.1 --port 0");
  await host.waitFor("battleship join");
  const sides = [host, start(/join \S+/.exec(host.screen)?.[0] ?? "")];
  for (const side of sides) await side.waitFor(/(Your|'s) shot/);
  if (!host.screen.includes("Your shot")) sides.reverse();
  const times: number[] = [];
  for (const { row, col } of allCells(STANDARD_RULES).slice(0, SHOTS / 2)) {
    for (const side of sides) {
      await side.waitFor("Your shot");
      await side.press(`${row}${col}`, `${row}${col}_`);
      // As a person would, it lets the last splash settle.
      await sleep(600);
      const pressed = performance.now();
      await side.press("\r", new RegExp(`You +${row},${col} is a`));
      times.push(performance.now() - pressed);
    }
  }
  for (const side of sides) side.type("q");
  await Promise.all(sides.map(({ exited }) => exited));
  return times.sort((a, b) => a - b);
}

const bare = await bareRoundTrip();
for (const [cols, rows] of [
  [80, 24],
  [160, 45],
] as const) {
  const times = await answerTimes(cols, rows);
  const note = `90th percentile ${itemAt(times, 0.9 * SHOTS).toFixed(1)} ms; a bare round trip takes ${bare.toFixed(2)} ms`;
  report([
    {
      measure: `Enter to answer at ${cols}x${rows}, median`,
      value: median(times),
      unit: "ms",
      target: 20,
      note,
    },
  ]);
}
