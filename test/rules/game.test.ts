import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatStatistics } from "../../src/log/entries.ts";
import { COMPUTER } from "../../src/modes/computer/computer.ts";
import { sameCell } from "../../src/rules/cell.ts";
import {
  apply,
  type Game,
  newGame,
  opponentOf,
  PLAYERS,
  type Player,
  shotsBy,
  viewFor,
  volleySize,
} from "../../src/rules/game.ts";
import { boardView } from "../../src/rules/game-view.ts";
import { latestTurn, statesOf, statsOf, turnNumber } from "../../src/rules/moves.ts";
import { shuffled, stream } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import { unwrap } from "../../src/rules/result.ts";
import { hitsToWin, type Rules } from "../../src/rules/rules.ts";
import { type Fleet, shipCells } from "../../src/rules/ship.ts";
import { openCells } from "../../src/rules/view.ts";
import { anyRules, rulesOf } from "../support/games.ts";

// d d - -
// - - - -
// - - - p
const FLEET: Fleet = [
  { row: 0, col: 0, length: 2, direction: "H" },
  { row: 2, col: 3, length: 1, direction: "H" },
];

function setUp(rules: Rules, fleetOf: (player: Player) => Fleet): Game {
  const placings = PLAYERS.flatMap((player) =>
    fleetOf(player).map((ship) => ({ type: "placed", player, ship }) as const),
  );
  return placings.reduce(
    (game, event) => unwrap(apply(game, event)),
    newGame(rules, COMPUTER.roles, "Player1"),
  );
}

const small = (more: Partial<Rules> = {}) => setUp(rulesOf(3, 4, "2,1", more), () => FLEET);
const fire = (game: Game, volley: string, player = game.toMove) =>
  apply(game, {
    type: "fired",
    player,
    cells: volley.split(" ").map(([row, col]) => ({ row: +row, col: +col })),
  });
const after = (game: Game, ...volleys: string[]) =>
  volleys.reduce((next, volley) => unwrap(fire(next, volley)), game);
const marks = (game: Game, owner: Player) =>
  boardView(game, owner, "Player1")
    .cells.map((square) => square.mark)
    .join("");

describe("turns", () => {
  it("refuses what the rules forbid", () => {
    const game = after(small(), "11", "11");
    expect(fire(game, "11")).toMatchObject({ fault: { kind: "already-fired" } });
    expect(fire(game, "30")).toMatchObject({ fault: { kind: "off-board" } });
    expect(fire(game, "00", "Player2")).toMatchObject({ fault: { kind: "out-of-turn" } });
    expect(fire(game, "00 01")).toMatchObject({ fault: { kind: "wrong-volley-size" } });
    expect(fire(newGame(game.rules, COMPUTER.roles, "Player1"), "00")).toMatchObject({
      fault: { kind: "still-placing" },
    });
    expect(apply(game, { type: "placed", player: "Player1", ship: FLEET[1] })).toMatchObject({
      fault: { kind: "wrong-ship" },
    });
  });

  it("gives another shot for a hit in a streak, and only there", () => {
    expect(after(small(), "00").toMove).toBe("Player2");
    const streak = after(small({ turns: "streak" }), "00", "01", "11");
    expect([streak.toMove, latestTurn(streak, "Player1").length, turnNumber(streak)]).toEqual([
      "Player2",
      3,
      1,
    ]);
  });

  it("gives a salvo one shot for each ship afloat", () => {
    const game = small({ turns: "salvo" });
    expect(fire(game, "00")).toMatchObject({ fault: { kind: "wrong-volley-size" } });
    expect(fire(game, "00 00")).toMatchObject({ fault: { kind: "already-chosen" } });
    expect([volleySize(game), volleySize(after(game, "00 01"))]).toEqual([2, 1]);
  });

  it("does not count a salvo's shots after the winning one", () => {
    const game = after(small({ turns: "salvo" }), "00 01", "11", "23 22");
    expect(game.outcome).toEqual({ winner: "Player1", by: "sinking" });
    expect(statsOf(game, "Player1")).toEqual({ hits: 3, misses: 0, shots: 3, won: true });
    expect(fire(game, "10")).toMatchObject({ fault: { kind: "game-over" } });
  });
});

describe("what is shown", () => {
  it("turns a sunk enemy ship into its letters, and leaves your own as hits", () => {
    const wounded = after(small(), "00", "00", "11", "11");
    expect([marks(wounded, "Player1"), marks(wounded, "Player2")]).toEqual(["*d---m-----p", "*----m------"]);
    const sunk = after(wounded, "01", "01");
    expect([marks(sunk, "Player1"), marks(sunk, "Player2")]).toEqual(["**---m-----p", "dd---m------"]);
  });

  it("marks the water that a sinking proves empty where ships may not touch", () => {
    expect(marks(after(small({ touching: false }), "23"), "Player2")).toBe("------~~--~p");
  });

  it("shows the computer's fleet once the player has resigned", () => {
    const game = unwrap(apply(after(small(), "00"), { type: "resigned", player: "Player1" }));
    expect([game.outcome?.winner, marks(game, "Player2")]).toEqual(["Player2", "*d---------p"]);
  });

  it("writes n/a for a ratio over zero", () => {
    const game = after(small(), "00", "00", "01", "11", "23");
    expect(formatStatistics(game, "Player1")).toBe(
      "Player1 won: hits 3, misses 0, shots 3, hits to misses n/a, hit rate 100.0%",
    );
    expect(formatStatistics(game, "Player2")).toBe(
      "Player2 lost: hits 1, misses 1, shots 2, hits to misses 100.0%, hit rate 50.0%",
    );
  });
});

it("ends every game with one whole fleet sunk, having shown no ship afloat", () => {
  fc.assert(
    fc.property(anyRules(), fc.string(), (rules, seed) => {
      const random = stream(seed, "test");
      let game = setUp(rules, () => randomFleet(rules, random));
      while (!game.outcome) {
        const view = viewFor(game, game.toMove);
        expect(view.wrecks.map(Boolean)).toEqual(
          game.boards[opponentOf(game.toMove)].fleet.map((ship) =>
            shipCells(ship).every((cell) =>
              shotsBy(game, game.toMove).some((shot) => sameCell(shot.cell, cell)),
            ),
          ),
        );
        const cells = shuffled(random, openCells(view)).slice(0, volleySize(game));
        game = unwrap(apply(game, { type: "fired", player: game.toMove, cells }));
      }
      const { winner } = game.outcome;
      expect(statsOf(game, winner).hits).toBe(hitsToWin(rules));
      expect(statsOf(game, opponentOf(winner)).hits).toBeLessThan(hitsToWin(rules));
      expect(shotsBy(game, winner).filter((shot) => shot.sunk !== undefined)).toHaveLength(
        rules.ships.length,
      );
      expect(statesOf(game).at(-1)).toEqual(game);
    }),
    { seed: 5, numRuns: 60 },
  );
});
