import { join } from "node:path";
import { expect, it } from "vitest";
import { inTerminal, npm } from "../support/command.ts";
import { POSIX, scratch } from "../support/files.ts";

it("plays, workers and all, when installed from the packed tarball", async () => {
  const { path } = scratch();
  const tarball = npm(".", `pack --silent --pack-destination "${path}"`).stdout.trim();
  expect(npm(path, `install --silent --global --offline --prefix . ./${tarball}`).status).toBe(0);
  const args = "--level expert --placement random --seed screen".split(" ");
  const game = POSIX
    ? inTerminal(join(path, "bin", "battleship"), args, { cwd: path })
    : inTerminal("cmd.exe", ["/c", "battleship.cmd", ...args], { cwd: path });
  await game.waitFor("Target");
  await game.press("2 3\r", "Turn 2");
  game.type("q");
  expect((await game.exited).exitCode).toBe(0);
});
