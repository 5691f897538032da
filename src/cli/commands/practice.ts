import type { ShotGrade } from "../../ai/coach/grade.ts";
import { exampleCell, explainCellText } from "../../app/common/input-errors.ts";
import { marksText } from "../../app/common/messages.ts";
import { DEFAULT_SETTINGS } from "../../app/common/settings.ts";
import { commandWordIn } from "../../app/play/commands.ts";
import { OpenGames } from "../../app/play/open-games.ts";
import type { PracticePosition } from "../../app/practice/positions.ts";
import { answerText, PracticeRound } from "../../app/practice/round.ts";
import { foundBoardView } from "../../core/board-view.ts";
import { allCells } from "../../core/cell.ts";
import { formatCells } from "../../core/notation.ts";
import { refuse } from "../../core/result.ts";
import { parseCell } from "../../core/typed-cells.ts";
import { type SoloFlags, settingsFrom } from "../flags.ts";
import { Failure, type Host, withFile } from "../host.ts";
import type { Dialogue } from "../plain/dialogue.ts";
import { boardLines, heatLines } from "../plain/grids.ts";
import { requireLog, showScreens, talkPlainly, wantsPlain } from "./front-end.ts";

export async function practice(host: Host, flags: SoloFlags): Promise<void> {
  const given = settingsFrom(flags);
  requireLog(host, flags);
  if (!wantsPlain(host, flags))
    return showScreens(host, flags, () => ({ kind: "practice", given, seed: flags.seed }));
  await talkPlainly(host, flags, async (dialogue, services) => {
    const round = await PracticeRound.deal(services, { ...DEFAULT_SETTINGS, ...given }, flags.seed).catch(
      (error: unknown) =>
        withFile("read", services.log.path, () => {
          throw error;
        }),
    );
    if (!round.ok) throw new Failure(round.fault);
    await practisePlainly(dialogue, round.value);
  });
}

async function practisePlainly(dialogue: Dialogue, round: PracticeRound): Promise<void> {
  const open = new OpenGames();
  open.add(round);
  dialogue.say(...helpLines(round));
  for (const [index, position] of round.positions.entries()) {
    dialogue.say("", `Position ${index + 1} of ${round.positions.length}.`);
    const grade = await askCell(dialogue, round, position);
    if (!grade) break;
    dialogue.say(answerText(round.notation.coords, grade).join(" "));
    if (!dialogue.brief)
      dialogue.say(...heatLines(round.notation, foundBoardView(position.view), await round.heatOf(position)));
  }
  const { lines, faults } = open.close();
  dialogue.say("", ...lines);
  if (faults.length > 0) throw new Failure(faults.join("\n"));
}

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
  position: PracticePosition,
): Promise<ShotGrade | undefined> {
  const { notation } = round;
  const board = foundBoardView(position.view);
  const cellsThatAre = (kind: string): string =>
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
    const cell = parseCell(notation, text);
    const grade = cell.ok
      ? round.answer(position, cell.value)
      : refuse(explainCellText(notation, cell.fault));
    if (grade.ok) return grade.value;
    const word = commandWordIn(text);
    dialogue.say(...(word === "board" ? grid : word === "help" ? helpLines(round) : [grade.fault]));
  }
}
