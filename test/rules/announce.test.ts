import { expect, it } from "vitest";
import { positionLine } from "../../src/arena/bot-protocol.ts";
import { oddsOf } from "../../src/engine/odds/odds.ts";
import { SEEDED_BOARD } from "../../src/modes/solo/boards.ts";
import { formatCell } from "../../src/notation/notation.ts";
import { shipsAfloat } from "../../src/rules/board.ts";
import { candidatesOf } from "../../src/rules/candidates.ts";
import { allCells } from "../../src/rules/cell.ts";
import { foundBoardView } from "../../src/rules/game-view.ts";
import { range } from "../../src/rules/list.ts";
import { PRESET_TABLE } from "../../src/rules/presets.ts";
import { shuffled, stream } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import { sameShip } from "../../src/rules/ship.ts";
import { isSunk } from "../../src/rules/view.ts";
import { battleship } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import { readLog, rulesOf } from "../support/games.ts";
import {
  cellsOf,
  fleetOf,
  fleetsFitting,
  largestGap,
  shareOfFleets,
  viewAfter,
} from "../support/positions.ts";
import { startScreens } from "../support/screens.ts";

const SMALL = ["sinkings", "hits"].flatMap((announce) =>
  [true, false].map((touching) => rulesOf(4, 4, touching ? "3,2,2" : "2,2,1", { announce, touching })),
);

it.each(SMALL)("knows just what brute force knows, under $announce with touching $touching", (rules) => {
  let doubts = 0;
  for (const seed of range(60)) {
    const random = stream(`${seed}`, "");
    const view = viewAfter(
      rules,
      randomFleet(rules, random),
      shuffled(random, allCells(rules)).slice(0, 5 + (seed % 9)),
    );
    if (shipsAfloat(rules, view) === 0) continue;
    const fleets = fleetsFitting(view);
    expect(largestGap(oddsOf(candidatesOf(view)).chances, shareOfFleets(rules, fleets))).toBeLessThan(1e-9);
    for (const ship of range(3).filter((index) => isSunk(view, index))) {
      const follows = fleets.every((fleet) => sameShip(fleet[ship], fleets[0][ship]));
      expect(view.wrecks[ship]).toEqual(follows ? fleets[0][ship] : undefined);
      doubts += Number(!follows);
    }
  }
  expect(doubts > 0).toBe(rules.announce === "sinkings" && rules.touching);
});

it("shows a sinking, but no wreck that is in doubt", () => {
  const rules = rulesOf(5, 5, "Cruiser:3,Destroyer:2", { announce: "sinkings" });
  const board = foundBoardView(viewAfter(rules, fleetOf(rules, "01V 22H"), cellsOf("21 23 22")));
  expect(
    board.cells
      .slice(10, 15)
      .map(({ mark }) => mark)
      .join(""),
  ).toBe("-*d*-");
  expect(board.ships[1]).toMatchObject({ sunk: true, ship: undefined });
});

it("names the ship on every hit, on the screens, in plain mode and to a bot", async () => {
  const rules = PRESET_TABLE["board-game"];
  const [{ row, col }] = SEEDED_BOARD.fleet({ seed: "named" }, rules);
  const cell = formatCell("letters", { row, col });
  const folder = scratch();
  expect(battleship(folder.path, "solo --rules board-game --seed named", `${cell}\n`).stdout).toMatch(
    /is a hit!\nPlayer1 hit the Carrier![\s\S]* C /,
  );
  expect(readLog(folder.log).records[0].header).toMatchObject({ format: 4, rules, coords: "letters" });
  await startScreens("resume", "is a hit! The Carrier.", {}, folder);
  const view = viewAfter(rules, SEEDED_BOARD.fleet({ seed: "named" }, rules), [{ row, col }]);
  expect(JSON.parse(positionLine(1, { view, count: 1, last: [] }))).toMatchObject({
    announce: "hits",
    named: [{ row, col, ship: "c", length: 5, sunk: false }],
  });
});
