import { stripVTControlCharacters } from "node:util";
import { renderToString } from "ink";
import { vi } from "vitest";
import { NextSeed } from "../../src/play/fresh-names.ts";
import { KeySplitter } from "../../src/terminal/keys.ts";
import { scratch } from "./files.ts";
import { servicesFor } from "./games.ts";

/** Routes that lead nowhere, and record what a scene asked of them. */
export function fakeRoutes(logPath = scratch().log) {
  const names = [
    "show",
    "refresh",
    "quit",
    "welcome",
    "newGame",
    "battle",
    "resume",
    "review",
    "pastGames",
    "stats",
  ];
  return {
    ...Object.fromEntries(names.map((name) => [name, vi.fn()])),
    services: servicesFor(logPath),
    motion: false,
    mouse: true,
    seed: new NextSeed(undefined),
    wait: (work, then) => void work.then(then),
  };
}

/** Presses each key, and lets any work that it starts end. */
export async function pressKeys(scene, keys: string) {
  for (const key of new KeySplitter().push(keys)) {
    scene.press(key);
    await new Promise(setImmediate);
  }
}

export function drawn(scene, width = 80, height = 24): string {
  return stripVTControlCharacters(renderToString(scene.view({ width, height }), { columns: width }));
}
