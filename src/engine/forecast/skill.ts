import { sum } from "../../rules/list.ts";
import { equivalentRules, type Rules } from "../../rules/rules.ts";
import { modelFor } from "./forecast.ts";

// How well a person shoots, from their first game on. Skill is counted in units of what `medium` loses under the same
// rules, so that it means the same under every preset.

/** A person of whom nothing is known is taken for `medium`. */
export const NEWCOMERS_SKILL = 1;

/** How many games a skill rests on. */
const GAMES = 10;
/** Until there are that many, it is drawn towards a newcomer's by this many made-up shots (a pseudo-count). */
const MADE_UP_SHOTS = 25;
/** What a shot under another preset counts for. */
const OTHER_RULES = 0.5;

/** What the coach found in one game. */
export interface Showing {
  readonly rules: Rules;
  readonly shots: number;
  readonly shareLost: number;
}

/** The latest games under these rules, made up with the latest under other presets. `games` are oldest first. */
export function gamesForSkill<Each>(
  rules: Rules,
  games: readonly Each[],
  rulesOf: (game: Each) => Rules,
): Each[] {
  const same = games.filter((game) => equivalentRules(rulesOf(game), rules)).slice(-GAMES);
  if (same.length === GAMES) return same;
  const others = games.filter((game) => !same.includes(game) && modelFor(rulesOf(game)));
  return [...others, ...same].slice(-GAMES);
}

export function skillFrom(rules: Rules, showings: readonly Showing[]): number {
  const evidence = showings.map((showing) => ({
    skill: showing.shareLost / (modelFor(showing.rules)?.mediumsLoss ?? Number.NaN),
    weight: showing.shots * (equivalentRules(showing.rules, rules) ? 1 : OTHER_RULES),
  }));
  if (showings.length < GAMES) evidence.push({ skill: NEWCOMERS_SKILL, weight: MADE_UP_SHOTS });
  return sum(evidence.map(({ skill, weight }) => skill * weight)) / sum(evidence.map(({ weight }) => weight));
}
