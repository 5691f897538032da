import { describe, expect, it } from "vitest";
import { hideFleet, LEVELS, type Level, SHOOTER_VERSION } from "../../src/ai/levels.ts";
import type { PastGame } from "../../src/ai/shooter.ts";
import { range } from "../../src/core/list.ts";
import { stream } from "../../src/core/random.ts";
import { type Rules, STANDARD_RULES } from "../../src/core/rules.ts";
import { fleetOf, shotsAt } from "./positions.ts";

const FLEET = fleetOf(STANDARD_RULES, "02H 39V 70V 95H 53H");
const HOUSE_RULES: Rules = { ...STANDARD_RULES, turns: "salvo", touching: false };
const HISTORY = ["00H 19V 92H 40V 97H", "30V 04H 69V 91H 00H", "95H 20V 03H 29V 70V"].map(
  (text, game): PastGame => {
    return {
      fleet: fleetOf(STANDARD_RULES, text),
      shots: shotsAt("hard", STANDARD_RULES, FLEET, `${game}`),
      target: FLEET,
    };
  },
);

function game(level: Level, rules: Rules): string {
  return shotsAt(level, rules, FLEET, "pinned", HISTORY)
    .map(({ row, col }) => `${row}${col}`)
    .join(" ");
}

// `verify` re-runs the shots of logged games, so a version must always play the same way.
// If play has changed on purpose, raise SHOOTER_VERSION: that pins a new file.
describe(`version ${SHOOTER_VERSION} of the shooters`, () => {
  it("fires and hides as it always has", async () => {
    const fleets = range(3).map((seed) =>
      hideFleet("nemesis", STANDARD_RULES, HISTORY, stream(`${seed}`, "")),
    );
    const lines = [
      ...LEVELS.map((level) => `${level}: ${game(level, STANDARD_RULES)}`),
      ...LEVELS.map((level) => `${level}, salvo, no touching: ${game(level, HOUSE_RULES)}`),
      ...fleets.map(
        (fleet) =>
          `nemesis hides: ${fleet.map(({ row, col, direction }) => `${row}${col}${direction}`).join(" ")}`,
      ),
    ];
    await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`pinned-v${SHOOTER_VERSION}.txt`);
  });
});
