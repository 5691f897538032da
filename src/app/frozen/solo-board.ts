import { formatChallenge, parseChallenge } from "../../core/frozen/challenge-code.ts";
import { stream } from "../../core/frozen/random.ts";
import { randomFleet, rulesFault } from "../../core/frozen/random-fleet.ts";
import type { Coords } from "../../core/notation.ts";
import { type Rules, STANDARD_RULES, sameRules } from "../../core/rules.ts";
import type { Fleet } from "../../core/ship.ts";
import type { SoloBoard } from "../../log/header.ts";
import { computerFleetStream } from "./computer-player.ts";

/** A board to play alone, and how to play it. */
export interface SoloChoice {
  readonly board: SoloBoard;
  readonly rules: Rules;
  readonly coords: Coords;
}

export function dailyChoice(date: string, today: string, coords: Coords): SoloChoice {
  return { board: { kind: "daily", date, late: date < today }, rules: STANDARD_RULES, coords };
}

/** The same for everyone, in every release. Nothing if that board has other rules, or no room for its fleet. */
export function soloFleet(board: SoloBoard, rules: Rules): Fleet | undefined {
  switch (board.kind) {
    case "solo":
      return rulesFault(rules) ? undefined : randomFleet(rules, computerFleetStream(board.seed));
    case "daily":
      return sameRules(rules, STANDARD_RULES) ? randomFleet(rules, stream(board.date, "daily")) : undefined;
    case "challenge": {
      const challenge = parseChallenge(board.code);
      return challenge.ok && sameRules(challenge.value.rules, rules) ? challenge.value.fleet : undefined;
    }
  }
}

export function challengeCommand(rules: Rules, fleet: Fleet): string {
  return `battleship solo ${formatChallenge({ rules, fleet })}`;
}
