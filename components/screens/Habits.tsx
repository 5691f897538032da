import { Box } from "ink";
import type { ReactElement } from "react";
import { type Census, FIRST_SHOTS } from "../../src/app/census.ts";
import { warmth } from "../../src/app/heat.ts";
import { notationOf } from "../../src/core/notation.ts";
import { STANDARD_RULES } from "../../src/core/rules.ts";
import type { Extent } from "../../src/terminal/terminal.ts";
import { Board } from "../widgets/Board.tsx";
import { Frame } from "../widgets/Frame.tsx";
import { geometryOf, PANEL_GAP } from "../widgets/geometry.ts";
import { Lines } from "../widgets/Line.tsx";
import type { Tile } from "../widgets/tiles.ts";

/** The title, a panel's edges, three lines of text and the keys. */
const OTHER_ROWS = 7;

function tilesFrom(counts: readonly number[]): Tile[] {
  const most = Math.max(...counts);
  return counts.map((count) => warmth(count, most)).map((tone) => ({ tone, mark: String(tone) }));
}

export function Habits({ room, census }: { readonly room: Extent; readonly census: Census }): ReactElement {
  const notation = notationOf(STANDARD_RULES, "numbers");
  const grid = { notation, geometry: geometryOf(notation, room, OTHER_ROWS) };
  return (
    <Frame
      room={room}
      title="Your habits"
      keys={[
        ["tab", "records"],
        ["esc", "back"],
      ]}
    >
      <Box columnGap={PANEL_GAP} flexShrink={0}>
        <Board {...grid} title={[["strong", "Where you hide"]]} tiles={tilesFrom(census.hiding)} />
        <Board
          {...grid}
          title={[["strong", `Where your first ${FIRST_SHOTS} shots go`]]}
          tiles={tilesFrom(census.firstShots)}
        />
      </Box>
      <Lines
        lines={[
          [],
          [
            census.hiding.some(Boolean)
              ? "0 is never, and 9 your favourite cells."
              : "No game counts here yet.",
          ],
          [["muted", "Games with hints, cheating or other rules are left out."]],
        ]}
      />
    </Frame>
  );
}
