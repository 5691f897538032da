import { copyFileSync } from "node:fs";
import { KEYS } from "../../harness/emulator.ts";
import { range } from "../../src/rules/list.ts";
import { scratch } from "./files.ts";
import { everyCell } from "./games.ts";
import { lookOf } from "./looks.ts";

/** The keys that lead to a frame, and text that shows it has arrived. */
type Stop = [name: string, keys: string, shows: string | RegExp];

const LETTERS = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+";

const { up, down, right, escape: esc } = KEYS;

const EXAMPLE_SHOTS = "44 55 33 66 35 53 22 77 27 72 00 09 01 90".replace(
  /\d\d ?/g,
  (cell) => `${cell.trim()}\r`,
);

/** Between them, these visit every screen. `log` is the log that the program finds. */
export const TOURS: Record<
  string,
  { args: string; log?: string; size?: [number, number]; env?: object; stops: Stop[] }
> = {
  game: {
    args: "--seed tour",
    stops: [
      ["welcome", "", "new today"],
      ["help", "?", "Rules and keys"],
      ["options", "?o", "The computer cheats"],
      ["house rules", "h", "Preset"],
      ["friends", "\rf", "Play a code"],
      ["a code with a slip", "pB123\r", "slip"],
      ["leaving the code", esc + esc, "Welcome"],
      ["how to place", "2", "How will you place"],
      ["placing", `1\r${up}`, "1 of 5 placed"],
      ["fleet ready", "*", "ready"],
      ["battle", "\r00\r11\r22\r", /Turn 4[\s\S]*\d%/],
      ["hint", "!y", "Try "],
      ["paused", `!${esc}`, "What now"],
      ["are you sure", "x", "Resign this game"],
      [
        "game over",
        `nc${everyCell(undefined, "\r")}`,
        /Grade \d[\s\S]*Your shooting lost it[\s\S]*r rematch/,
      ],
    ],
  },
  history: {
    args: "--seed tour",
    log: "test/fixtures/format-1.log",
    stops: [
      ["welcome, with a game to resume", "", /new today[\s\S]*Resume/],
      ["past games", "gg", /6 games[\s\S]* 1 {2}.*won +\d+ /],
      ["fair play", `${down}v`, "Game 5: partly verified"],
      ["review summary", "\r\r", /Grade \d[\s\S]*Where would you fire/],
      ["review", `\t${right.repeat(5)}`, /turn 3 of[\s\S]*Par for[\s\S]*likely /],
      ["review help", "?", "Reading a review"],
      ["try again", "?t00\r", "try again."],
      ["back at the welcome", esc.repeat(4), "Play the computer"],
      ["stats", "gs", "The ladder"],
    ],
  },
  solo: {
    args: "solo --seed tour",
    size: [120, 36],
    env: { COLORTERM: "truecolor" },
    stops: [
      ["battle", EXAMPLE_SHOTS, /Turn 15[\s\S]*course/],
      ["given up", "resign\r", "To share"],
    ],
  },
  hiding: {
    args: "--seed tour --level hard --placement manual",
    stops: [
      ["game over", `33H\r43H\r53H\r63H\r56V\r\rresign\r`, "series 0-1"],
      ["a lesson", "v", "Where would you hide"],
      ["another fleet", `\r${right.repeat(3)}\r`, "would need about"],
      ["its answer", esc, "after a hit"],
    ],
  },
  lessons: {
    args: "--seed tour --level expert --placement manual --size 6x6 --fleet 3,2",
    stops: [
      ["game over", `22H\r32H\r\r${everyCell({ rows: 6, cols: 6 }, "\r")}`, /Grade \d[\s\S]*lost it/],
      ["two lessons side by side", "v", /1 of \d.*2 of \d[\s\S]*Which ship/],
    ],
  },
  advisor: {
    args: "advise",
    stops: [
      ["the rules", "", "Which game"],
      ["a hit", "1h", /1 shot [\s\S]*Fire at [^2]/],
    ],
  },
  challenge: { args: "challenge --seed tour --placement random", stops: [["the code", "", "Expert needs"]] },
  practice: {
    args: "practice --seed tour",
    stops: [
      ["a position", "", "Which is the best"],
      ["its answer", "\r", /likely [\s\S]*X (?:best|good)/],
    ],
  },
  versus: {
    args: "versus --seed tour --names Ann,Bo --rules quick",
    stops: [
      ["the handover", "", "look away"],
      ["battle", "\r2\r\r2\r00\r11\r22\r", /Turn 2[\s\S]*\d%/],
      ["game over", "resign\r", /Bo Wins![\s\S]*chance of winning/],
    ],
  },
  "large salvo": {
    args: "--seed tour --level hard --placement random --turns salvo --no-touch --coords letters --cheat 2 --fleet 渡し船:3,2,2",
    size: [160, 45],
    stops: [["battle", "a1\rb2\rc3\rd4\r", /Turn 2[\s\S]*shot 2 of/]],
  },
  "largest board": {
    args: `--seed tour --level easy --placement random --size 26x26 --fleet ${"3,".repeat(19)}3`,
    size: [80, 22],
    stops: [["battle", "25 25\r", "Turn 2"]],
  },
  "too small": { args: "--seed tour", size: [50, 12], stops: [["too small", "", "too small"]] },
};

/** The frame's text, then the same again with a letter for each look, and what the letters stand for. */
function frameOf({ terminal, lines }) {
  const letters = new Map();
  const map = range(terminal.rows).map((row) =>
    range(terminal.cols)
      .map((col) => {
        const look = lookOf(terminal.buffer.active.getLine(row).getCell(col));
        if (!letters.has(look))
          letters.set(look, LETTERS[letters.size] ?? String.fromCharCode(0x80 + letters.size));
        return letters.get(look);
      })
      .join("")
      .trimEnd(),
  );
  const legend = [...letters].map(([look, letter]) => `${letter} ${look}`);
  return [...lines, "--- colours", ...map, ...legend].join("\n");
}

/** Every frame of a tour. `launch` starts the screens, from the source or from the bundle. */
export async function framesOf(tour: string, launch): Promise<string> {
  const { args, log, env, size: [cols, rows] = [80, 24], stops } = TOURS[tour];
  const folder = scratch();
  if (log) copyFileSync(log, folder.log);
  const game = launch(`${args} --no-motion`, { cwd: folder.path, cols, rows, env: { TZ: "UTC", ...env } });
  await game.waitFor(/q quit|too small|Which |Place your/);
  const frames = [];
  for (const [name, keys, shows] of stops) {
    await game.press(keys, new RegExp(shows));
    frames.push(`=== ${name}\n${frameOf(game)}\n`);
  }
  return frames.join("\n");
}
