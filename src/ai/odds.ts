import { cellCount } from "../core/cell.ts";
import { itemAt, sum } from "../core/list.ts";
import { type Random, stream } from "../core/random.ts";
import { STANDARD_RULES } from "../core/rules.ts";
import type { View } from "../core/view.ts";
import { type Chart, chartOf } from "./chart.ts";
import { UNIFORM } from "./mean-field.ts";
import { openSeaChances } from "./open-sea.ts";
import { Survey } from "./survey.ts";
import { berthChances } from "./tally.ts";

export interface Odds {
  /** By `cellIndex`: 0 for misses and clear water, 1 for hits and wrecks. */
  readonly chances: Float64Array;
  /** Whether every layout was counted. If not, the chances come from a weighted sample. */
  readonly exact: boolean;
}

/** The layouts that a sample follows on the standard board. */
const WIDTH = 30_000;
/** A board has about as many positions to grade as it has cells, so a large one gives each less work. */
const GAME_BUDGET = 2_400_000_000;
/** By the number of open hits. They pin ships down, so a narrower sample is as accurate. */
const NARROWING = [1, 1, 0.9, 0.75, 0.6];
const NARROWEST = 0.5;
/** With no more ways than this to throw the ships afloat, a survey counts every layout. */
const COUNTABLE = WIDTH;
const LOOKS = { atLeast: 8_000, eachShip: 1_200 };

/** Each cell's chance of holding a ship, when every layout that fits the view is as likely as any other. */
export function odds(view: View): Odds {
  return oddsWithEffort(view, 1, stream("", "odds"));
}

/** The same with `effort` times the usual sample, which is how the accuracy of `odds` is measured. */
export function oddsWithEffort(view: View, effort: number, random: Random): Odds {
  const chart = chartOf(view);
  const throws = chart.squadrons.reduce((count, { berths, ships }) => count * berths.length ** ships, 1);
  const suitsOpenSea = chart.hits.length === 0 && throws > COUNTABLE * effort;
  const looks = Math.max(LOOKS.atLeast, LOOKS.eachShip * shipsAfloat(chart));
  const sampled = suitsOpenSea ? openSeaChances(chart, effort * looks, random) : undefined;
  const { chances, exact } = sampled ? { chances: sampled, exact: false } : surveyed(chart, effort, random);
  const certain = (cell: number): boolean => chart.known[cell] === "hit" || chart.known[cell] === "sunk";
  return { chances: chances.map((chance, cell) => (certain(cell) ? 1 : Math.min(1, chance))), exact };
}

function surveyed(chart: Chart, effort: number, random: Random): Odds {
  const survey = new Survey(chart, UNIFORM);
  const width = Math.ceil(effort * widthFor(survey));
  const explained = survey.explainHits(width, random);
  const whole = survey.complete(explained, width, random);
  const chances = new Float64Array(chart.known.length);
  berthChances(survey, whole.size > 0 ? whole : explained).forEach((chance, index) => {
    for (const cell of itemAt(survey.options, index).berth.cells) (chances[cell] as number) += chance;
  });
  return { chances, exact: whole.exact };
}

function widthFor(survey: Survey): number {
  const { rules, hits, known } = survey.chart;
  // More ships, and ships that may not touch, clash more often, so more layouts must start for as many to finish.
  const crowding = Math.max(1, shipsAfloat(survey.chart) / STANDARD_RULES.ships.length);
  const wanted =
    WIDTH * crowding * crowding * (rules.touching ? 1 : 2) * (NARROWING[hits.length] ?? NARROWEST);
  return Math.min(
    wanted,
    survey.widthWithin(GAME_BUDGET / Math.max(known.length, cellCount(STANDARD_RULES))),
  );
}

function shipsAfloat({ squadrons }: Chart): number {
  return sum(squadrons.map(({ ships }) => ships));
}
