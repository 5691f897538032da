import { appendFileSync } from "node:fs";
import { expect, it } from "vitest";
import { WelcomeScene } from "../../../components/welcome/WelcomeScene.tsx";
import { findGame } from "../../../src/play/find-game.ts";
import { DEFAULT_SETTINGS } from "../../../src/play/settings.ts";
import { scratch } from "../../support/files.ts";
import { logAt, playedLog } from "../../support/games.ts";
import { drawn, fakeRoutes } from "../../support/scenes.ts";

it("offers no game that an earlier copy shows to be finished", async () => {
  const folder = scratch();
  const finished = await playedLog(folder.log, "first");
  for (const seed of "abcdefgh") await playedLog(folder.log, seed);
  const olderCopy = `${finished.split("\n").slice(0, 30).join("\n")}\n`;
  const unfinished = olderCopy.replace(/^\w+/gm, "second");
  for (const [last, offered] of [
    [olderCopy, false],
    [unfinished, true],
  ] as const) {
    appendFileSync(folder.log, last);
    const scene = new WelcomeScene(fakeRoutes(folder.log), DEFAULT_SETTINGS, recentGames(folder.log));
    await new Promise(setImmediate);
    expect([
      drawn(scene).includes("Resume"),
      findGame(logAt(folder.log), "resume", undefined).found.ok,
    ]).toEqual([offered, offered]);
  }
});
