import { expect, it } from "vitest";
import { allCells } from "../../src/rules/cell.ts";
import { viewOf } from "../../src/rules/deduce.ts";
import { apply, byPlayer, newGame, PLAYERS, viewFor } from "../../src/rules/game.ts";
import { gameView } from "../../src/rules/game-view.ts";
import { range } from "../../src/rules/list.ts";
import { statesOf } from "../../src/rules/moves.ts";
import { positionFault } from "../../src/rules/position-fault.ts";
import { pick, randomBelow, shuffled, stream } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import { unwrap } from "../../src/rules/result.ts";
import { covers } from "../../src/rules/ship.ts";
import { rulesOf } from "../support/games.ts";
import { cellsOf, fleetsFitting, viewAfter } from "../support/positions.ts";

const faultOf = (rules, shots) => positionFault(viewOf(rules, { shots }));
const told = (text, answer) => cellsOf(text).map((cell) => ({ cell, hit: true, sunk: undefined, ...answer }));
const MISS = { hit: false };

it.each([
  ["a ship with no room", rulesOf(1, 5, "3"), told("02", MISS), { kind: "no-room", ship: 0 }],
  [
    "a hit that is walled in",
    rulesOf(3, 3, "2"),
    [...told("00"), ...told("01 10", MISS)],
    { kind: "stray-hit", cell: { row: 0, col: 0 } },
  ],
  ["more hits than the ships can cover", rulesOf(4, 4, "2"), told("00 33"), { kind: "crowded" }],
  ["ships that fit only one at a time", rulesOf(1, 7, "3,3"), told("01", MISS), { kind: "crowded" }],
  [
    "a ship that sinks twice",
    rulesOf(3, 3, "1,1"),
    told("00 22", { sunk: 0 }),
    { kind: "false-wreck", ship: 0 },
  ],
])("names %s", (_, rules, shots, fault) => {
  expect(faultOf(rules, shots)).toEqual(fault);
});

it("finds a fault just where brute force finds no fleet, whatever the answers name", () => {
  const verdicts = range(400).map((seed) => {
    const random = stream(`${seed}`, "");
    const rules = rulesOf(3, 4, pick(random, ["2,2", "3,2", "2,1,1"]), { touching: random() < 0.6 });
    const fleet = randomFleet(rules, random);
    const cells = shuffled(random, allCells(rules)).slice(0, 2 + randomBelow(random, 7));
    const [names, shows] = [random() < 0.3, random() < 0.5];
    const shots = viewAfter(rules, fleet, cells).shots.map((shot) => {
      const struck = names && shot.hit ? fleet.findIndex((ship) => covers(ship, shot.cell)) : undefined;
      const lie = { cell: shot.cell, hit: !shot.hit, sunk: undefined };
      return random() < 0.15 ? lie : { ...shot, struck, wreck: shows ? shot.wreck : undefined };
    });
    const view = viewOf(rules, { shots });
    expect(positionFault(view) === undefined, `seed ${seed}`).toBe(fleetsFitting(view).length > 0);
    return positionFault(view) === undefined;
  });
  expect(verdicts.filter(Boolean).length).toBeGreaterThan(100);
  expect(verdicts.filter((fits) => !fits).length).toBeGreaterThan(50);
});

it("plays a game against a fleet that is not known, from the answers alone", () => {
  const rules = rulesOf(1, 4, "2");
  const start = newGame(rules, { Player1: "person", Player2: "nobody" }, "Player1", "Player2");
  const answer = (game, ...shots) => apply(game, { type: "answered", player: "Player1", shots });
  expect(apply(start, { type: "fired", player: "Player1", cells: cellsOf("00") }).fault.kind).toBe(
    "wrong-answer",
  );
  const hit = unwrap(answer(start, ...told("00")));
  expect(positionFault(viewFor(unwrap(answer(hit, ...told("01", MISS))), "Player1"))).toMatchObject({
    kind: "stray-hit",
  });
  const over = unwrap(answer(hit, ...told("01", { sunk: 0 })));
  expect(over.outcome.winner).toBe("Player1");
  expect(statesOf(over)).toEqual([start, hit, over]);
});

it("lets either role take a hint, resign, and see only its own fleet", () => {
  const rules = rulesOf(1, 4, "2");
  const ship = { row: 0, col: 0, length: 2, direction: "H" };
  const events = [
    ...PLAYERS.map((player) => ({ type: "placed", player, ship })),
    { type: "hinted", player: "Player2" },
  ];
  const game = events.reduce(
    (before, event) => unwrap(apply(before, event)),
    newGame(
      rules,
      byPlayer(() => "person"),
      "Player2",
    ),
  );
  expect(game.hints).toEqual([{ player: "Player2", after: 0 }]);
  expect(unwrap(apply(game, { type: "resigned", player: "Player2" })).outcome.winner).toBe("Player1");
  const seen = (roles) =>
    PLAYERS.map((owner) => gameView({ ...game, roles }, "Player2").boards[owner].ships[0].ship);
  expect(seen({ Player1: "remote", Player2: "person" })).toEqual([undefined, ship]);
  expect(seen(game.roles)).toEqual([undefined, undefined]);
});
