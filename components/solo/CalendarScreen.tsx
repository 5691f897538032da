import { Box } from "ink";
import type { ReactElement } from "react";
import { type DailyAttempt, dailyStats, firstAttempts, spreadOf } from "../../src/modes/solo/daily.ts";
import { daysAfter } from "../../src/notation/dates.ts";
import { PAR_MEANS } from "../../src/review/review-text.ts";
import { itemAt, range } from "../../src/rules/list.ts";
import type { Pointer } from "../../src/terminal/keys.ts";
import { counted } from "../../src/text/words.ts";
import { Hotspot } from "../widgets/Hotspot.tsx";
import { Panel } from "../widgets/Panel.tsx";
import { ScreenLayout, TEXT_WIDTH } from "../widgets/ScreenLayout.tsx";
import { paragraph } from "../widgets/spans.ts";
import { bad, muted, type Span, strong, TextRow, TextRows } from "../widgets/TextRows.tsx";

interface CalendarScreenProps {
  readonly today: string;
  readonly selected: string;
  readonly attempts: readonly DailyAttempt[];
  /** Those that the spread is of. */
  readonly scored: readonly DailyAttempt[];
  readonly pars: ReadonlyMap<string, number>;
  readonly fault: string | undefined;
  onDay(date: string, clicked: boolean): void;
}

const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);
const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const WEEKS = 6;
const DAY_WIDTH = 6;
const MONTH_WIDTH = WEEKDAYS.length * DAY_WIDTH + 2;
const SPREAD_WIDTH = TEXT_WIDTH - MONTH_WIDTH - 1;
const BAND_WIDTH = " 10-14 over ".length;

export function CalendarScreen(props: CalendarScreenProps): ReactElement {
  const { today, selected, attempts, pars, fault, onDay } = props;
  const month = selected.slice(0, "YYYY-MM".length);
  const first = `${month}-01`;
  const monday = daysAfter(first, -((new Date(first).getUTCDay() + 6) % 7));
  const byDate = firstAttempts(attempts);
  const centred = (text: string): string => text.padStart(DAY_WIDTH - 2).padEnd(DAY_WIDTH);

  // A day has two rows: its number, and its score.
  const dayRows = (date: string): [Span, Span] => {
    const attempt = byDate.get(date);
    const day = centred(date.startsWith(month) ? String(Number(date.slice(-2))) : "");
    const mark = attempt ? { won: String(attempt.shots), lost: "x", unfinished: "…" }[attempt.result] : "·";
    const score = centred(date.startsWith(month) && date <= today ? mark : "");
    if (date === selected)
      return [
        ["badge", day],
        ["badge", score],
      ];
    return [
      [date === today ? "accent" : "muted", day],
      [attempt?.result === "won" ? (attempt.late ? "strong" : "good") : "muted", score],
    ];
  };
  const weeks = range(WEEKS).flatMap((week) => {
    const days = range(WEEKDAYS.length).map((day) => dayRows(daysAfter(monday, 7 * week + day)));
    return [0, 1].map((row) => days.map((day) => itemAt(day, row)));
  });
  const onPointer = ({ name, x, y }: Pointer): void => {
    const date = daysAfter(monday, 7 * Math.floor(y / 2) + Math.floor(x / DAY_WIDTH));
    if (date.startsWith(month)) onDay(date, name === "click");
  };
  const { streak, longestStreak } = dailyStats(attempts, today);
  const attempt = byDate.get(selected);
  return (
    <ScreenLayout
      title="The daily"
      status={[muted(`Streak ${counted(streak, "day")}, longest ${longestStreak}`)]}
      keys={{
        arrows: "choose a day",
        enter: attempt && attempt.result !== "unfinished" ? "see it" : "play it",
        esc: "back",
      }}
    >
      <Box columnGap={1} flexShrink={0}>
        <Panel
          width={MONTH_WIDTH}
          title={[strong(`${MONTHS[Number(month.slice(-2)) - 1]} ${month.slice(0, 4)}`)]}
          caption={[muted("under each day, your shots")]}
        >
          <TextRow spans={[strong(WEEKDAYS.map(centred).join(""))]} />
          <Hotspot onPointer={onPointer}>
            <TextRows lines={weeks} />
          </Hotspot>
        </Panel>
        <Panel width={SPREAD_WIDTH} title={[strong("Shots against par")]}>
          <TextRows lines={spreadLines(props)} />
        </Panel>
      </Box>
      <TextRow
        spans={[
          fault ? bad(fault) : `${selected}: ${dayText(attempt, pars.get(selected), selected === today)}`,
        ]}
      />
    </ScreenLayout>
  );
}

function dayText(attempt: DailyAttempt | undefined, par: number | undefined, isToday: boolean): string {
  if (!attempt) return isToday ? "not played yet." : "missed. You can still play it, outside your streak.";
  const state = { won: "sunk in", lost: "given up after", unfinished: "unfinished after" }[attempt.result];
  const notes = [
    par && `par ${par}`,
    attempt.assisted && "with a hint",
    attempt.late && "begun on a later day",
  ];
  return `${[`${state} ${counted(attempt.shots, "shot")}`, ...notes.filter(Boolean)].join(", ")}.`;
}

function spreadLines({ scored, pars }: CalendarScreenProps): Span[][] {
  const overPar = scored.flatMap(({ date, shots }) =>
    pars.has(date) ? [shots - (pars.get(date) ?? 0)] : [],
  );
  const bands = spreadOf(overPar);
  const [most, room] = [Math.max(1, ...bands.map(({ boards }) => boards)), SPREAD_WIDTH - BAND_WIDTH - 6];
  const state =
    scored.length === 0
      ? "No board is sunk yet."
      : overPar.length < scored.length
        ? `Working out par: ${overPar.length} of ${scored.length}.`
        : `From ${counted(scored.length, "board")} that you sank.`;
  const note = (text: string): Span[][] =>
    paragraph(text, SPREAD_WIDTH - 4, "muted").map((line) => [" ", ...line]);
  return [
    [],
    ...bands.map(({ name, boards }): Span[] => [
      `${name.padStart(BAND_WIDTH - 1)} `,
      [name.endsWith("under") ? "good" : "accent", "█".repeat(Math.ceil((boards / most) * room))],
      muted(boards > 0 ? ` ${boards}` : ""),
    ]),
    [],
    ...note(state),
    ...note(`Par is ${PAR_MEANS} on that board.`),
  ];
}
