import { formatLoggedCell, moveIn, parseLoggedCell, resultLineOf } from "../../log/entries.ts";
import type { Header } from "../../log/header.ts";
import { type Damage, Replay } from "../../log/replay.ts";
import type { GameLine } from "../../log/tidy.ts";
import { apply, type Game, shotCount } from "../../rules/game.ts";
import { itemAt } from "../../rules/list.ts";
import { unwrap } from "../../rules/result.ts";
import { hitsToWin } from "../../rules/rules.ts";
import { sameWords } from "../../text/words.ts";
import { type Answer, fitAnswers, standingAnswers } from "./answers.ts";

// An advised game in the log: numbered lines of what the person did, as docs/reference/log.md gives them.

/** One thing that a person does in an advised game. */
export type Action = Answer | "undo" | "give up";

const ANSWER = /^(reports|marks) ([\w,]+): (miss|hit|sunk|unknown)(?:, (?:length (\d+)|the (.+)))?$/;
const WORDS = { undo: "takes back an answer.", "give up": "gives up." } as const;

export function formatAction({ rules, coords }: Header, number: number, action: Action): string {
  if (typeof action === "string") return `${number}. Player1 ${WORDS[action]}`;
  const { cell, result, ship, length, fresh } = action;
  const which =
    ship === undefined ? (length ? `, length ${length}` : "") : `, the ${itemAt(rules.ships, ship).name}`;
  return `${number}. Player1 ${fresh ? "reports" : "marks"} ${formatLoggedCell(coords, cell)}: ${result}${which}`;
}

function parseAction(header: Header, text: string): Action | undefined {
  const deed = text.replace(/^\d+\. Player1 /, "");
  const [, verb, cellText = "", result, length, name] = ANSWER.exec(deed) ?? [];
  if (!verb) return (["undo", "give up"] as const).find((action) => deed === WORDS[action]);
  const cell = parseLoggedCell(header, cellText);
  const ship = name ? header.rules.ships.findIndex((kind) => sameWords(kind.name, name)) : undefined;
  if (!cell || ship === -1) return undefined;
  return {
    cell,
    result: result as Answer["result"],
    ship,
    length: length ? Number(length) : undefined,
    fresh: verb === "reports",
  };
}

/** The answers that have not been taken back, in the order given. */
export function answersAfter(actions: readonly Action[]): Answer[] {
  const answers: Answer[] = [];
  for (const action of actions) {
    if (action === "undo") answers.pop();
    else if (action !== "give up") answers.push(action);
  }
  return answers;
}

/** `start` is the game before any answer. */
export function gameAfter(start: Game, actions: readonly Action[]): Game {
  const shots = standingAnswers(answersAfter(actions)).map(({ cell, result }) => ({
    cell,
    hit: result !== "miss",
    sunk: undefined,
  }));
  const allSunk = shots.filter(({ hit }) => hit).length === hitsToWin(start.rules);
  const game = unwrap(apply(start, { type: "reported", player: "Player1", shots, allSunk }));
  return actions.at(-1) === "give up" && !allSunk
    ? unwrap(apply(game, { type: "resigned", player: "Player1" }))
    : game;
}

export function closingLine(game: Game): string {
  return `Player1 ${game.outcome?.by === "resignation" ? "lost" : "won"}: shots ${shotCount(game)}.`;
}

/** Of the lines with one number the first stands. Torn lines and repeats are passed over. */
export class AdvisedReplay extends Replay {
  readonly actions: Action[] = [];
  private readonly closings = new Set<string>();

  override get progress(): number {
    return this.actions.length;
  }

  override isNext({ text }: GameLine): boolean {
    return moveIn(text) === this.actions.length + 1;
  }

  override take(line: GameLine): Damage | undefined {
    const action = parseAction(this.header, line.text);
    if (resultLineOf(line.text)) this.closings.add(line.text);
    if (!action || moveIn(line.text) <= this.actions.length) return undefined;
    if (!this.isNext(line)) return { line: line.number, reason: "answers are missing before it" };
    this.taken = this.actions.push(action);
    return undefined;
  }

  override finish(): string | undefined {
    this.game = gameAfter(this.game, this.actions);
    if (this.game.outcome && this.closings.has(closingLine(this.game))) this.taken++;
    else if (this.game.outcome) this.missingLines = [closingLine(this.game)];
    return fitAnswers(this.header.rules, answersAfter(this.actions)).ok
      ? undefined
      : "no fleet fits its answers";
  }
}
