import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { inTerminal } from "../support/command.ts";
import { scratch } from "../support/files.ts";

it("plays, workers and all, when installed from the packed tarball", async () => {
  const { path } = scratch();
  const npm = (cwd: string, ...args: string[]) =>
    execFileSync("npm", [...args, "--silent"], { cwd, encoding: "utf8" });
  const tarball = npm(".", "pack", "--pack-destination", path).trim();
  npm(path, "install", "--global", "--offline", "--prefix", path, `./${tarball}`);
  const game = inTerminal(
    join(path, "bin", "battleship"),
    ["--level", "expert", "--placement", "random", "--seed", "screen"],
    {
      cwd: path,
    },
  );
  await game.waitFor("Target");
  await game.press("2 3\r", "Turn 2");
  game.type("q");
  expect((await game.exited).exitCode).toBe(0);
});
