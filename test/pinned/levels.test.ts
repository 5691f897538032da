import { it } from "vitest";
import { inTheCentre, neverTouching, onTheRim } from "../../harness/scripted-players.ts";
import { LEVEL_TABLE, LEVELS, shooterFor } from "../../src/engine/levels/levels.ts";
import { range } from "../../src/rules/list.ts";
import { PRESET_TABLE } from "../../src/rules/presets.ts";
import { stream } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { sinkFleet } from "../../src/rules/sink-fleet.ts";
import { rulesOf } from "../support/games.ts";
import { expectPinned, fleetText } from "../support/pins.ts";
import { fleetOf, shotsAt } from "../support/positions.ts";

// `verify` plays logged games again, so a released version must always play the same way. A small change
// to one constant can alter only one game in five, so each version is held to many.

const SAME_FLEET = fleetOf(STANDARD_RULES, "02H 39V 70V 95H 53H");
const HOUSE_RULES = {
  quick: PRESET_TABLE.quick,
  salvo: PRESET_TABLE.salvo,
  russian: PRESET_TABLE.russian,
  "salvo, no touching": rulesOf(10, 10, "5,4,3,3,2", { turns: "salvo", touching: false }),
  "4x12": rulesOf(4, 12, "4,3,2"),
  "long ships": rulesOf(10, 10, "8,7,6"),
};

/** `hide` gives the person's fleet in each past game, and then in the pinned ones. */
const SETTINGS = [
  { name: "standard", games: 40 },
  ...Object.entries(HOUSE_RULES).map(([name, rules]) => ({ name, rules, games: 5 })),
  { name: "after random fleets", past: 20, games: 8 },
  { name: "after the rim", past: 8, games: 8, hide: onTheRim },
  { name: "after ships apart", past: 20, games: 8, hide: neverTouching },
  { name: "after one fleet", past: 3, games: 4, hide: () => SAME_FLEET },
  {
    name: "after a change",
    past: 10,
    games: 8,
    hide: (random, game) => (game < 9 ? onTheRim : inTheCentre)(random),
  },
  { name: "quick, after random fleets", rules: PRESET_TABLE.quick, past: 6, games: 5 },
  { name: "russian, after random fleets", rules: PRESET_TABLE.russian, past: 3, games: 2 },
];

function playedBy(level, { name, games, past = 0, rules = STANDARD_RULES, hide }) {
  const fleetIn = (game) => {
    const random = stream(name, `fleet:${game}`);
    return hide ? hide(random, game) : randomFleet(rules, random);
  };
  const history = range(past).map((game) => {
    const target = randomFleet(rules, stream(name, `target:${game}`));
    return { fleet: fleetIn(game), target, shots: shotsAt("hard", rules, target, `${game}`) };
  });
  const shooter = shooterFor(level, rules, history);
  return range(games).map((game) => {
    const hidden = LEVEL_TABLE[level].hider(rules, history, stream(name, `hides:${game}`));
    const { shots } = sinkFleet(rules, fleetIn(past + game), shooter, stream(name, `shots:${game}`));
    const cells = shots.map(({ cell }) => cell.row.toString(36) + cell.col.toString(36));
    return `${name}: hides ${fleetText(hidden)}, fires ${cells.join(" ")}`;
  });
}

it.each(LEVELS)("%s fires and hides as this version of it always has", (level) => {
  const { version } = LEVEL_TABLE[level];
  const settings = SETTINGS.filter(({ past }) => !past || LEVEL_TABLE[level].learns);
  expectPinned(
    `${level}-v${version}`,
    settings.flatMap((setting) => playedBy(level, setting)),
  );
});

it.each(LEVELS.slice(1))("%s fires as it always has when it is told less, or more", (level) => {
  const settings = ["sinkings", "hits"].map((announce) => ({
    name: announce,
    games: 10,
    rules: { ...STANDARD_RULES, announce },
  }));
  const { version } = LEVEL_TABLE[level];
  expectPinned(
    `${level}-v${version}-announce`,
    settings.flatMap((setting) => playedBy(level, setting)),
  );
});
