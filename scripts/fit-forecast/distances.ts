import { levelFor, playDuel } from "../../harness/duels.ts";
import { TUNING_SHOOTERS } from "../../harness/scripted-shooters.ts";
import { describeSide } from "../../src/engine/forecast/features.ts";
import { hitsAreFree, type Model } from "../../src/engine/forecast/forecast.ts";
import { easy } from "../../src/engine/levels/easy.ts";
import { expert } from "../../src/engine/levels/expert.ts";
import { hard } from "../../src/engine/levels/hard.ts";
import { medium } from "../../src/engine/levels/medium.ts";
import type { Shooter } from "../../src/engine/shooter.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { opponentOf, PLAYERS, shotsBy, viewFor } from "../../src/rules/game.ts";
import { range } from "../../src/rules/list.ts";
import { PRESET_TABLE, type Preset } from "../../src/rules/presets.ts";
import { pick, type Random, stream } from "../../src/rules/random.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { type Example, trainNetwork } from "./network.ts";
import { refit } from "./refit.ts";

// The first half of `npm run fit-forecast`: it trains the network that says how far a side has to go.

/** The presets that are played most get more games. */
const GAMES: Partial<Record<Preset, number>> = { classic: 5000, salvo: 5000 };
const USUAL_GAMES = 1500;
const PEOPLE = Object.values({ easy, medium, hard, expert, ...TUNING_SHOOTERS });
/** Positions that follow one another say much the same, so one in this many is used. */
const USED_EVERY = 4;
/** A person's skill comes from a rating, which can be out by about this much. */
const RATING_NOISE = 0.04;

function fit(rules: Rules, games: number, random: Random): Model {
  const duels = range(games).map((game) => {
    const [person, level] = [pick(random, PEOPLE), levelFor(rules, game)];
    const { states, ...duel } = playDuel(rules, person, level, `fit ${game}`);
    return { person, level, states: states.filter(() => random() * USED_EVERY < 1), ...duel };
  });
  const meanShots = (person: Shooter): number =>
    meanOf(duels.filter((duel) => duel.person === person).map(({ allShots }) => allShots.Player1.length))
      .mean;
  const skillOf = (person: Shooter): number => 1 - meanShots(expert) / meanShots(person);
  const rated = duels.map((duel) => ({
    ...duel,
    skills: {
      Player1: Math.max(0, skillOf(duel.person) + RATING_NOISE * (2 * random() - 1)),
      Player2: duel.level,
    },
  }));

  const examples = rated.flatMap(({ states, skills, allShots }) =>
    states.flatMap((game) =>
      PLAYERS.map((player): Example => {
        const toCome = allShots[player].slice(shotsBy(game, player).length);
        const ownFleet = player === "Player2" && random() < 0.85 ? game.boards.Player1.fleet : undefined;
        return {
          features: describeSide(viewFor(game, player), skills[player], skills[opponentOf(player)], ownFleet),
          distance: Math.sqrt(1 + toCome.filter(({ hit }) => !(hit && hitsAreFree(rules))).length),
        };
      }),
    ),
  );
  return { ...trainNetwork(examples, random), race: [], usualSkill: skillOf(medium), coachExcess: 0 };
}

refit((preset) => fit(PRESET_TABLE[preset], GAMES[preset] ?? USUAL_GAMES, stream("fit", preset)));
