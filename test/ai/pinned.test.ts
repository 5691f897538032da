import { expect, it } from "vitest";
import { hideFleet, LEVELS, type Level, latestVersion, shooterFor } from "../../src/ai/levels.ts";
import type { PastGame } from "../../src/ai/shooter.ts";
import { sinkFleet } from "../../src/app/arena/batch.ts";
import { range } from "../../src/core/list.ts";
import { stream } from "../../src/core/random.ts";
import { type Rules, STANDARD_RULES } from "../../src/core/rules.ts";
import { fleetOf, shotsAt } from "../support/positions.ts";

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

function game(level: Level, version: number, rules: Rules): string {
  return sinkFleet(rules, FLEET, shooterFor(level, rules, HISTORY, version), stream("pinned", "shots"))
    .shots.map(({ cell: { row, col } }) => `${row}${col}`)
    .join(" ");
}

// `verify` re-runs the shots of logged games, so a version must always play the same way.
// If play has changed on purpose, add a version to the level: that pins a new file.
it.each(LEVELS.flatMap((level) => range(latestVersion(level)).map((index) => [level, index + 1] as const)))(
  "%s, version %d, fires and hides as it always has",
  async (level, version) => {
    const fleets = range(3).map((seed) =>
      hideFleet(level, STANDARD_RULES, HISTORY, stream(`${seed}`, ""), version),
    );
    const lines = [
      `standard: ${game(level, version, STANDARD_RULES)}`,
      `salvo, no touching: ${game(level, version, HOUSE_RULES)}`,
      ...fleets.map(
        (fleet) => `hides: ${fleet.map(({ row, col, direction }) => `${row}${col}${direction}`).join(" ")}`,
      ),
    ];
    await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`pinned/${level}-v${version}.txt`);
  },
);
