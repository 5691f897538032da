import type { ReactElement } from "react";
import { percent } from "../../../src/app/messages.ts";
import { costliestShots } from "../../../src/app/review/grading.ts";
import type { Review } from "../../../src/app/review/review.ts";
import { chanceText, hopelessText, meritTable, reviewTitle } from "../../../src/app/review/review-text.ts";
import { COMPUTER, PERSON } from "../../../src/core/game.ts";
import { range } from "../../../src/core/list.ts";
import { hitsToWin } from "../../../src/core/rules.ts";
import type { Pointer } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { tableLines } from "../../../src/text/table.ts";
import { Gap } from "../../widgets/Gap.tsx";
import { Hotspot } from "../../widgets/Hotspot.tsx";
import { Panel } from "../../widgets/Panel.tsx";
import { RACERS, RaceChart } from "../../widgets/RaceChart.tsx";
import { ScreenLayout, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { type Span, TextRow, TextRows } from "../../widgets/TextRows.tsx";

interface SummaryScreenProps {
  readonly terminalSize: TerminalSize;
  readonly review: Review;
  onCostliest(rank: number): void;
}

const GLOSSES = ["", "skill: 100% is always the likeliest cell", "luck: more or fewer hits than expected"];

export function SummaryScreen({ terminalSize, review, onCostliest }: SummaryScreenProps): ReactElement {
  const { header, game, grades, progress } = review;
  const graded = progress === 1;
  const table = graded ? tableLines(meritTable(game, grades)) : ["", `Grading… ${percent(progress)}`, ""];
  const merits = table.map((line, row): Span[] => [
    row === 0 ? ["muted", line] : line,
    ["muted", graded ? `   ${GLOSSES[row]}` : ""],
  ]);
  const costliest = graded ? costliestShots(grades) : [];
  const lessons = range(3).map((rank): Span[] => {
    const grade = costliest[rank];
    return grade
      ? [["accent", ` ${rank + 1}`], `  Move ${grade.number}: ${chanceText(header.coords, grade)}`]
      : [];
  });
  const heading =
    graded && costliest.length === 0
      ? "No shot of yours fell short of the likeliest cell."
      : "Your costliest shots";
  const onPointer = ({ name, y }: Pointer): void => {
    if (name === "click") onCostliest(y);
  };
  return (
    <ScreenLayout
      terminalSize={terminalSize}
      title="Summary"
      status={[["muted", reviewTitle(review)]]}
      keys={[
        ["tab", "moves"],
        ["1-3", "see a costly shot"],
        ["?", "help"],
        ["esc", "leave"],
        ["q", "quit"],
      ]}
    >
      <TextRows lines={merits} />
      <Panel
        width={TEXT_WIDTH}
        title={[
          ["strong", "The race"],
          ["muted", " (hits over turns)"],
        ]}
        caption={[RACERS.person, " you  ", RACERS.computer, " computer  ", RACERS.both, " tied"]}
      >
        <RaceChart
          person={review.race(PERSON)}
          computer={review.race(COMPUTER)}
          goal={hitsToWin(game.rules)}
          width={TEXT_WIDTH - 3}
          height={9}
        />
      </Panel>
      <TextRow spans={[["strong", heading]]} />
      <Hotspot onPointer={onPointer}>
        <TextRows lines={lessons} />
      </Hotspot>
      <TextRow spans={[["warning", (graded && hopelessText(grades)) || ""]]} />
      <Gap terminalSize={terminalSize} />
    </ScreenLayout>
  );
}
