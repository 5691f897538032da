import type { ReactElement } from "react";
import { chanceText, hopelessText, meritTable, reviewTitle } from "../../src/app/coaching.ts";
import { costliestShots } from "../../src/app/grading.ts";
import { percent } from "../../src/app/messages.ts";
import type { Review } from "../../src/app/review.ts";
import { COMPUTER, PERSON } from "../../src/core/game.ts";
import { range } from "../../src/core/list.ts";
import { hitsToWin } from "../../src/core/rules.ts";
import type { Pointer } from "../../src/terminal/keys.ts";
import type { Extent } from "../../src/terminal/terminal.ts";
import { tableLines } from "../../src/text/table.ts";
import { Frame, TEXT_WIDTH } from "../widgets/Frame.tsx";
import { Gap } from "../widgets/Gap.tsx";
import { Hotspot } from "../widgets/Hotspot.tsx";
import { Line, Lines, type Span } from "../widgets/Line.tsx";
import { Panel } from "../widgets/Panel.tsx";
import { RACERS, RaceChart } from "../widgets/RaceChart.tsx";

interface ReviewSummaryProps {
  readonly room: Extent;
  readonly review: Review;
  onCostliest(rank: number): void;
}

const GLOSSES = ["", "skill: 100% is always the likeliest cell", "luck: more or fewer hits than expected"];

export function ReviewSummary({ room, review, onCostliest }: ReviewSummaryProps): ReactElement {
  const { opening, game, grades, progress } = review;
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
      ? [["accent", ` ${rank + 1}`], `  Move ${grade.number}: ${chanceText(opening.coords, grade)}`]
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
    <Frame
      room={room}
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
      <Lines lines={merits} />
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
      <Line spans={[["strong", heading]]} />
      <Hotspot onPointer={onPointer}>
        <Lines lines={lessons} />
      </Hotspot>
      <Line spans={[["warning", (graded && hopelessText(grades)) || ""]]} />
      <Gap room={room} />
    </Frame>
  );
}
