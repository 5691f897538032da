import { cellCount } from "../../rules/cell.ts";
import { clamp } from "../../rules/list.ts";
import { type Preset, presetOf } from "../../rules/presets.ts";
import { type Rules, STANDARD_RULES } from "../../rules/rules.ts";
import type { Fleet } from "../../rules/ship.ts";
import { type Mean, meanOf } from "../statistics.ts";
import type { TaskRunner } from "../task-runner.ts";
import type { Level } from "./levels.ts";
import { Playouts, playOut } from "./playouts.ts";

// How many shots a level needs. Par is `expert`'s mean on the fleet in question.

/** From `battleship arena --rules PRESET --seed final`, over 20,000 games under `classic` and 400 under the others. */
export const USUAL_SHOTS: Readonly<Record<Preset, Readonly<Record<Level, number>>>> = {
  classic: { easy: 95.4, medium: 59.8, hard: 48.8, expert: 43.7, nemesis: 44.4 },
  quick: { easy: 45.4, medium: 27.6, hard: 23.3, expert: 21.1, nemesis: 21.1 },
  salvo: { easy: 94.8, medium: 64.9, hard: 56.5, expert: 48.0, nemesis: 48.2 },
  "board-game": { easy: 95.5, medium: 58.9, hard: 48.6, expert: 42.9, nemesis: 43.1 },
  "sea-battle-8": { easy: 61.7, medium: 36.2, hard: 34.0, expert: 33.4, nemesis: 30.7 },
  "sea-battle-9": { easy: 79.0, medium: 43.9, hard: 40.8, expert: 38.9, nemesis: 36.4 },
  russian: { easy: 96.2, medium: 59.6, hard: 59.0, expert: 57.0, nemesis: 55.7 },
  german: { easy: 97.7, medium: 53.7, hard: 51.2, expert: 48.9, nemesis: 47.6 },
};

/** How many games par is the mean of, under the standard rules. Par is shared between friends, so neither this nor `expert`'s play may change. */
const PAR_GAMES = 32;
const FEWEST_PAR_GAMES = 2;
const PAR_CHUNKS = 16;

/** The most games that a figure may take under the standard rules, and the fewest that can give a true one. */
const MOST_GAMES = 96;
const FEWEST_GAMES = 16;

/** A game's work grows with the square of the board, and with the fleet, so larger rules play fewer. */
function parGames(rules: Rules): number {
  const scale = cellCount(STANDARD_RULES) / cellCount(rules);
  const games = (PAR_GAMES * scale * scale * STANDARD_RULES.ships.length) / rules.ships.length;
  return clamp(Math.round(games), FEWEST_PAR_GAMES, PAR_GAMES);
}

/** How many games a figure other than par may take. It is 0 where so few could be played that the figure would be noise. */
export function budgetOfGames(rules: Rules): number {
  const scale = cellCount(STANDARD_RULES) / cellCount(rules);
  const games = Math.round(
    (MOST_GAMES * scale * Math.sqrt(scale) * STANDARD_RULES.ships.length) / rules.ships.length,
  );
  return games < FEWEST_GAMES ? 0 : Math.min(games, MOST_GAMES);
}

/** A level's mean on a stranger's random fleets. Under a preset it is known, and under other rules it is played for. */
export function usualShots(level: Level, rules: Rules): Mean {
  const preset = presetOf(rules);
  if (preset) return { mean: USUAL_SHOTS[preset][level], standardError: 0 };
  const games = clamp(budgetOfGames(rules), parGames(rules), PAR_GAMES);
  return meanOf(playOut({ level, history: [], rules, fleet: undefined, seed: "par" }, 0, games));
}

export class Par {
  /** The shots of each of `expert`'s games, once they have all been played. */
  tries: readonly number[] | undefined;
  private readonly playouts: Playouts;

  constructor(
    private readonly rules: Rules,
    private readonly fleet: Fleet,
  ) {
    const trial = { level: "expert", history: [], rules, fleet, seed: "par" } as const;
    this.playouts = new Playouts(trial, Math.ceil(parGames(rules) / PAR_CHUNKS));
  }

  get value(): number | undefined {
    return this.tries && meanOf(this.tries).mean;
  }

  /** Stops between chunks once the answer is no longer `wanted`. */
  async find(tasks: TaskRunner, wanted = (): boolean => true): Promise<void> {
    // A fleet that was never revealed has no par.
    if (this.fleet.length === 0) return;
    this.tries = (await this.playouts.first(parGames(this.rules), tasks, wanted)) ?? this.tries;
  }
}
