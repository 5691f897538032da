import { expect, it } from "vitest";
import { ratingOf } from "../../src/review/rating.ts";
import { PLAYERS } from "../../src/rules/game.ts";
import { statesOf, statsOf } from "../../src/rules/moves.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { scratch } from "../support/files.ts";
import { begin, play } from "../support/games.ts";

it("allows for the share of the fleet that the person, and not the computer, left unhit", async () => {
  const match = await play(begin(scratch().log, "rated", { level: "hard" }));
  // Only its start, so that the rating is not at its ceiling.
  const game = statesOf(match.game)[24];
  const grades = gradePlayer(game, "Player1");
  const [own, others] = PLAYERS.map((player) =>
    ratingOf(STANDARD_RULES, [{ grades, unhit: 1 - statsOf(game, player).hits / 17 }], 43.7),
  );
  expect(own).not.toBe(others);
  expect(rate(STANDARD_RULES, [{ header: match.header, game }]).shots).toBe(own);
});
