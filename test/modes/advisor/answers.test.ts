import { describe, expect, it } from "vitest";
import { certainShips } from "../../../src/modes/advisor/advice.ts";
import { newAdvisedGame } from "../../../src/modes/advisor/advisor.ts";
import { parseAnswerText } from "../../../src/modes/advisor/typed-answer.ts";
import { boardWith, fire, shipNamedBy, shipsAfloat, shotResult } from "../../../src/rules/board.ts";
import { range } from "../../../src/rules/list.ts";
import { PRESET_TABLE, PRESETS } from "../../../src/rules/presets.ts";
import { shuffled, stream } from "../../../src/rules/random.ts";
import { randomFleet } from "../../../src/rules/random-fleet.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { ANNOUNCEMENTS, STANDARD_RULES } from "../../../src/rules/rules.ts";
import { sameShip } from "../../../src/rules/ship.ts";
import { battleship } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { indexOfLog, readLog, rulesOf, servicesFor } from "../../support/games.ts";
import { shotsAt, viewAfter } from "../../support/positions.ts";

const start = (rules, log = scratch().log) => newAdvisedGame(servicesFor(log), { rules, coords: "numbers" });

function say(game, text, asks = false) {
  const { answer, ships } = unwrap(parseAnswerText(game.rules, game.notation, text, { row: 0, col: 0 }));
  return game.answer(answer, ships, asks);
}

async function after(rules, lines: string, log?) {
  const game = start(rules, log);
  for (const line of lines.split(";")) expect(await say(game, line), line).toMatchObject({ kind: "taken" });
  return game;
}

const wrecksOf = ({ board }) => board.view.wrecks.filter(Boolean);

describe.each(PRESETS)("under %s", (preset) => {
  it.each(ANNOUNCEMENTS)(
    "and %s, true answers in any order, with or without names, give the true position",
    async (announce) => {
      const rules = { ...PRESET_TABLE[preset], announce };
      for (const seed of range(4)) {
        const random = stream(`${preset} ${announce} ${seed}`, "");
        const fleet = randomFleet(rules, random);
        const cells = shotsAt("medium", rules, fleet, `${seed}`);
        const { shots } = viewAfter(rules, fleet, cells.slice(0, cells.length * (seed ? random() : 1)));
        const game = start(rules);
        for (const shot of shuffled(random, shots)) {
          const name = seed % 2 ? (rules.ships[shipNamedBy(shot)]?.name ?? "") : "";
          const line = `${shot.cell.row} ${shot.cell.col} ${shotResult(shot)} ${name}`;
          expect(await say(game, line), `seed ${seed}: ${line}`).toMatchObject({ kind: "taken" });
        }
        const { candidates, lacking, allSunk } = game.board;
        expect([lacking, allSunk]).toEqual([[], shipsAfloat(rules, { shots }) === 0]);
        // Every wreck that is drawn is a true one, and every other ship can still be where it is.
        const places = [
          ...wrecksOf(game),
          ...candidates.groups.flatMap(({ placements }) => placements.map(({ ship }) => ship)),
        ];
        for (const wreck of wrecksOf(game)) expect(fleet.some((ship) => sameShip(ship, wreck))).toBe(true);
        for (const ship of fleet) expect(places.some((place) => sameShip(ship, place))).toBe(true);
        // Each ship that has sunk is shown so, or is counted among those in doubt.
        const { ships, sunk, orMore } = game.board.unnamed;
        const shown = certainShips(game.board).filter((ship) => ship.sunk).length;
        const unshown = rules.ships.length - shipsAfloat(rules, { shots }) - shown;
        expect(unshown).toBeGreaterThanOrEqual(sunk);
        expect(unshown).toBeLessThanOrEqual(orMore ? ships.length : sunk);
        if (!rules.touching)
          expect(wrecksOf(game)).toHaveLength(rules.ships.length - shipsAfloat(rules, { shots }));
      }
    },
  );
});

it.each([
  [
    "classic",
    "4 4 hit; 4 5 sunk; 4 3 hit; 8 8 hit; 8 9 sunk Destroyer",
    [
      [4, 3, 3],
      [8, 8, 2],
    ],
  ],
  ["russian", "0 7 sunk; 0 8 hit", [[0, 7, 2]]],
  ["classic", "4 3 hit; 4 4 hit; 4 5 sunk 3; 4 4 sunk", [[4, 3, 3]]],
])("under %s, sinks the right ships after %s", async (preset, lines, wrecks) => {
  const game = await after(PRESET_TABLE[preset], lines);
  expect(wrecksOf(game).map(({ row, col, length }) => [row, col, length])).toEqual(wrecks);
});

it.each(["classic", "board-game", "sea-battle-8"])(
  "sinks a fleet under %s, and the log gives the same game back",
  async (preset) => {
    const rules = PRESET_TABLE[preset];
    const { log } = scratch();
    const game = start(rules, log);
    let board = boardWith(randomFleet(rules, stream(preset, "")));
    while (!game.board.allSunk) {
      await game.advise(1);
      const [{ cell }] = game.due;
      board = unwrap(fire(rules, board, [cell]));
      const shot = board.shots.at(-1);
      const said = { cell, result: shotResult(shot), fresh: true };
      // It may ask only for a ship that the rules name.
      if ((await game.answer(said)).kind === "which") await game.answer(said, [shipNamedBy(shot)]);
    }
    expect(game.leave()).toEqual([`All sunk in ${board.shots.length} shots.`]);
    expect(readLog(log)).toMatchObject({
      records: [{ replay: { isClosed: true, actions: game.answers } }],
      skipped: 0,
    });
  },
);

it("asks which ship only when it must", async () => {
  const game = await after(STANDARD_RULES, "4 4 hit; 4 5 sunk Destroyer; 7 1 hit; 7 2 hit; 7 4 hit");
  expect(await say(game, "7 3 sunk", true)).toEqual({ kind: "which", ships: [1, 2] });
});

it("finds the earlier answer that was a slip, mends it with the refused one, and takes both back", async () => {
  const game = await after(STANDARD_RULES, "0 0 hit; 0 1 miss; 5 5 miss; 6 6 miss");
  const { reason, mends } = await say(game, "1 0 miss");
  expect(reason).toMatch(/No fleet fits.*0,0/);
  expect(mends.map(({ cell, result }) => `${cell.row}${cell.col} ${result}`)).toEqual(["00 miss", "01 hit"]);
  game.mend(mends[1]);
  expect(game.board.view.shots.map(({ hit }) => hit)).toEqual([true, false, false, true, false]);
  game.undo();
  game.undo();
  expect(game.answers).toHaveLength(4);
});

it("lets the last sinking be taken back", async () => {
  const { log } = scratch();
  const game = await after(rulesOf(1, 4, "2"), "0 1 hit; 0 2 sunk", log);
  expect([game.board.allSunk, game.undo(), game.board.allSunk]).toEqual([true, true, false]);
  game.leave();
  expect((await indexOfLog(log)).games[0].resumable).toBe(true);
});

it("names an advised game that has lost its first line as damaged", async () => {
  const folder = scratch();
  await after(STANDARD_RULES, "4 4 hit; 4 5 miss", folder.log);
  expect(readLog(folder.write("cut", folder.read().replace(/.*\n/, ""))).unreadable).toMatchObject([
    { kind: "damaged" },
  ]);
});

it("drops from a salvo only the cell that was answered", () => {
  const { stdout } = battleship(
    scratch().path,
    "advise --turns salvo",
    "5\n9 9 miss\nmiss\nmiss\nmiss\nmiss\n",
  );
  const salvo = /Your salvo: (.*)/.exec(stdout)[1].match(/\d,\d/g);
  expect([...new Set(stdout.match(/(?<=Fire at )\d,\d/g))]).toEqual(salvo);
});
