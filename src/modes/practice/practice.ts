import type { TriedCell } from "../../engine/coach/judgement.ts";
import { exampleCell, readCell } from "../../notation/input-errors.ts";
import { formatCell, formatCells, labelsOf } from "../../notation/notation.ts";
import { marksText } from "../../notation/rules-text.ts";
import { commandWordIn } from "../../notation/typed-cells.ts";
import { boardLines, heatLines } from "../../plain/grids.ts";
import type { Flow, Step } from "../../play/flow.ts";
import type { BoardChoices } from "../../play/settings.ts";
import { tryText } from "../../review/review-text.ts";
import { allCells } from "../../rules/cell.ts";
import { type BoardView, foundBoardView } from "../../rules/game-view.ts";
import type { Knowledge } from "../../rules/view.ts";
import type { Dialogue } from "../../terminal/dialogue.ts";
import { PracticeRound } from "./round.ts";

export function practise(settings: BoardChoices): Flow {
  return async (front) => {
    const round = await PracticeRound.deal(front, settings, front.seed.chosen);
    front.seed.take();
    front.open.add(round);
    const again = await front.step(PRACTISE, round).finally(() => round.leave());
    return again ? practise(settings) : undefined;
  };
}

/** Goes through a round. True if the person wants another. */
export const PRACTISE: Step<PracticeRound, boolean> = async (dialogue, round) => {
  const { notation, positions } = round;
  dialogue.say(...helpLines(round));
  for (const [index, position] of positions.entries()) {
    dialogue.say("", `Position ${index + 1} of ${positions.length}.`);
    const judgement = await askCell(dialogue, round, foundBoardView(position.view));
    if (!judgement) break;
    dialogue.say(
      tryText(judgement) +
        (judgement.reason ? ` The best cell was ${formatCell(notation.coords, judgement.best)}.` : ""),
    );
    if (!dialogue.brief)
      dialogue.say(
        ...heatLines(labelsOf(notation), foundBoardView(position.view), await round.heatOf(position)),
      );
  }
  dialogue.say("");
  return false;
};

function helpLines({ settings }: PracticeRound): string[] {
  return [
    "Choose the best shot in each position. Type board to see it again.",
    `The marks: ${marksText(settings.rules)}.`,
  ];
}

/** Nothing if the person leaves. */
async function askCell(
  dialogue: Dialogue,
  round: PracticeRound,
  board: BoardView,
): Promise<TriedCell | undefined> {
  const { notation } = round;
  const cellsThatAre = (kind: Knowledge): string =>
    formatCells(
      notation.coords,
      allCells(notation).filter((_, index) => board.cells[index]?.kind === kind),
    ) || "none";
  const grid = boardLines(notation, "Player2", board).slice(0, -1);
  const afloat = board.ships.filter(({ sunk }) => !sunk).map(({ name, length }) => `${name} ${length}`);
  const words = [
    `Open hits: ${cellsThatAre("hit")}.`,
    `Misses: ${cellsThatAre("miss")}.`,
    `Wrecks: ${cellsThatAre("sunk")}.`,
  ];
  dialogue.say(...(dialogue.brief ? words : grid), `Left to sink: ${afloat.join(", ")}.`);
  for (;;) {
    const text = await dialogue.ask(`Your target (such as ${exampleCell(notation)}), or quit:`);
    if (text === undefined) return undefined;
    const cell = readCell(notation, text);
    const judgement = cell.ok ? round.answer(cell.value) : cell;
    if (judgement.ok) return judgement.value;
    const word = commandWordIn(text);
    dialogue.say(...(word === "board" ? grid : word === "help" ? helpLines(round) : [judgement.fault]));
  }
}
