import type { HeatMap } from "../../engine/odds/heat-map.ts";
import { exampleCell } from "../../notation/input-errors.ts";
import { cellName, type Labels } from "../../notation/notation.ts";
import { fleetList } from "../../notation/rules-text.ts";
import { commandWordIn, plainTyping } from "../../notation/typed-cells.ts";
import { heatLines } from "../../plain/grids.ts";
import { afloatText } from "../../play/board-text.ts";
import type { Step } from "../../play/flow.ts";
import type { Cell } from "../../rules/cell.ts";
import { foundBoardView } from "../../rules/game-view.ts";
import { present } from "../../rules/list.ts";
import type { Dialogue } from "../../terminal/dialogue.ts";
import { listed } from "../../text/words.ts";
import { adviceOn, certainShips, fireAtText, mendText, shipChoiceText, unnamedText } from "./advice.ts";
import type { AdvisedGame, Reply } from "./advised-game.ts";
import type { Answer, AnsweredBoard } from "./answers.ts";
import { parseAnswerText, parseShipName } from "./typed-answer.ts";

/** The advisor as lines of text. docs/reference/advisor.md gives the dialogue, which scripts rely on. */
export const ADVISE: Step<AdvisedGame> = async (dialogue, game) => {
  dialogue.say(
    `Answer each shot with miss, hit or sunk, or ask for help. The fleet: ${fleetList(game.rules.ships)}.`,
  );
  if (game.due.length > 0) dialogue.say(`The rest of your salvo: ${dueText(game)}.`);
  const advisor = new PlainAdvisor(dialogue, game);
  while (!game.isStopped) {
    if (!game.board.allSunk) {
      if (!(await advisor.takeLine())) return;
    } else if (await dialogue.takes("undo", "That was the last ship. Press Enter to finish, or type undo."))
      await advisor.obey("undo");
    else return;
  }
};

const COUNT_OR_ANSWER = "Type how many shots you have, or a cell of the board and then its answer.";

class PlainAdvisor {
  /** The mends that were offered for the latest line. */
  private mends: readonly Answer[] = [];

  constructor(
    private readonly dialogue: Dialogue,
    private readonly game: AdvisedGame,
  ) {}

  /** False if the person has left. */
  async takeLine(): Promise<boolean> {
    const { dialogue, game } = this;
    const { labels, fullSalvo } = game;
    if (game.due.length === 0 && fullSalvo === 1) await game.advise(1);
    else if (game.due.length > 0) await game.advise();
    const [advised] = game.due;
    const line = await dialogue.ask(
      advised ? fireAtText(labels, advised) : `How many shots do you have, from 1 to ${fullSalvo}?`,
    );
    if (line === undefined) return false;
    const count = !advised && /^\d+$/.test(line) ? Number(line) : 0;
    if (count < 1 || count > fullSalvo) await this.obey(line, advised?.cell);
    else await game.advise(count);
    if (count > 1 && game.due.length > 0) dialogue.say(`Your salvo: ${dueText(game)}.`);
    return true;
  }

  async obey(line: string, advised?: Cell): Promise<void> {
    const { dialogue, game } = this;
    const { warning } = game.journal;
    const word = commandWordIn(line);
    const [isMend, number = "1"] = /^mend\s*(\d)?$/.exec(plainTyping(line)) ?? [];
    const mend = isMend && this.mends[Number(number) - 1];
    if (!word) this.mends = [];
    if (plainTyping(line) === "undo")
      dialogue.say(game.undo() ? "Taken back." : "There is no answer to take back.");
    else if (mend) this.tell(game.mend(mend));
    else if (word === "resign") game.giveUp();
    else if (word === "help") dialogue.say(...helpLines(game));
    else if (word)
      dialogue.say(...positionLines(game.labels, game.board, adviceOn(game.rules, game.answers, 0).heat));
    else await this.answer(line, advised);
    if (game.journal.warning && !warning) dialogue.warn(game.journal.warning);
  }

  private async answer(line: string, advised: Cell | undefined): Promise<void> {
    const { dialogue, game } = this;
    const { rules } = game;
    const typed = parseAnswerText(rules, game.notation, line, advised);
    if (!typed.ok) return dialogue.say(advised || game.fullSalvo === 1 ? typed.fault : COUNT_OR_ANSWER);
    const { answer, ships } = typed.value;
    const reply = await game.answer(answer, ships);
    if (reply.kind !== "which") return this.tell(reply);
    const next = await dialogue.ask(
      `Which ship: ${listed(
        reply.ships.map((ship) => shipChoiceText(rules, ship)),
        "or",
      )}?`,
    );
    // The person need not know. Anything but a ship leaves it unnamed, and is taken as their next line.
    const named = parseShipName(rules, next ?? "");
    this.tell(await game.answer(answer, named.ok ? named.value : undefined, false));
    if (next === undefined) dialogue.end();
    else if (!named.ok && !game.board.allSunk) {
      if (game.due.length === 0 && game.fullSalvo === 1) await game.advise(1);
      await this.obey(next, game.due[0]?.cell);
    }
  }

  private tell(reply: Reply): void {
    const { dialogue, game } = this;
    if (reply.kind === "taken") dialogue.say(...reply.news);
    if (reply.kind !== "refused") return;
    this.mends = reply.mends;
    const offers = reply.mends.map(
      (mend, index) => `  mend ${index + 1}  if ${mendText(game.labels, game.answers, mend)}`,
    );
    dialogue.say(
      reply.reason,
      ...(offers.length > 0 ? ["If that answer is true, an earlier one may be wrong. Type:", ...offers] : []),
    );
  }
}

function dueText({ labels, due }: AdvisedGame): string {
  return listed(due.map(({ cell }) => cellName(labels, cell)));
}

function helpLines({ notation, resumeCommand }: AdvisedGame): string[] {
  return [
    "Answer miss, hit or sunk. A ship's name, letter or length may follow. You can also type:",
    `  ${exampleCell(notation)} miss  a shot elsewhere, an earlier shot, or a correction; unknown wipes the cell`,
    "  undo      take the last answer back",
    "  board     the grid, and the chance of a ship in each cell",
    "  resign    close a game that is lost",
    `  quit      stop for now, and go on later with: ${resumeCommand}`,
  ];
}

/** The grid, with the chance of a ship in each open cell. */
export function positionLines(labels: Labels, board: AnsweredBoard, heat: HeatMap): string[] {
  const found = foundBoardView(board.view);
  const ships = certainShips(board);
  const doubt = unnamedText(board);
  const isAllInDoubt = doubt !== undefined && ships.every(({ sunk }) => sunk);
  return [
    ...heatLines(labels, found, heat).slice(heat.rough ? 0 : 1),
    ...present([!isAllInDoubt && `Afloat: ${afloatText({ ...found, ships })}.`, doubt]),
  ];
}
