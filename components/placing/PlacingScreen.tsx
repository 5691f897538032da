import type { ReactElement } from "react";
import { exampleShip } from "../../src/notation/input-errors.ts";
import type { Notation } from "../../src/notation/notation.ts";
import { type PartFleet, placingOrder } from "../../src/play/placing.ts";
import type { FleetTrial } from "../../src/review/fleet-trial.ts";
import { boardTitle } from "../../src/review/game-text.ts";
import { boardWith } from "../../src/rules/board.ts";
import { onBoard } from "../../src/rules/cell.ts";
import { ownBoardView } from "../../src/rules/game-view.ts";
import { clamp } from "../../src/rules/list.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { type Ship, shipCells } from "../../src/rules/ship.ts";
import { fit, widthOf } from "../../src/terminal/glyphs.ts";
import type { CellHandler } from "../widgets/board/BoardPanel.tsx";
import { BoardScreen } from "../widgets/board/BoardScreen.tsx";
import { SIDE_PANEL_WIDTH } from "../widgets/board/geometry.ts";
import { restyled, tilesOf, withHull } from "../widgets/board/tiles.ts";
import { label, typedSpans } from "../widgets/spans.ts";
import { accent, bad, good, muted, type Span, strong } from "../widgets/TextRows.tsx";

interface PlacingScreenProps {
  readonly rules: Rules;
  readonly notation: Notation;
  readonly ships: PartFleet;
  /** The ship in hand, until the fleet is whole. */
  readonly held: number | undefined;
  /** Where that ship would lie. With none in hand, it only says where to scroll. */
  readonly preview: Ship;
  /** Why the preview cannot be placed. */
  readonly fault: string | undefined;
  readonly notice: string | undefined;
  readonly typed: string;
  readonly mouse: boolean;
  readonly canReroll: boolean;
  readonly title: string;
  readonly next: string;
  readonly board: string | undefined;
  /** After a lesson, what each whole fleet is worth. */
  readonly trial: Pick<FleetTrial, "figureText" | "comparisonText" | "isSolution"> | undefined;
  readonly onCell: CellHandler;
}

/** What a line of the ship list needs besides a name and a hull. */
const SHIP_ROW_MARGINS = 13;
const LONGEST_NAME = 19;

const PLACING_KEYS = {
  space: "rotate",
  enter: "place",
  tab: "other",
  bksp: "undo",
  "*": "rest random",
  "?": "help",
};

const TRIAL_KEYS = {
  arrows: "move",
  tab: "pick a ship",
  "*": "random",
  enter: "play this fleet",
  esc: "back",
};

export function PlacingScreen(props: PlacingScreenProps): ReactElement {
  const { rules, notation, ships, held, preview, fault, notice, typed, trial, onCell } = props;
  const kind = held === undefined ? undefined : rules.ships[held];
  const order = placingOrder(rules, ships);
  let tiles = tilesOf(rules, ownBoardView(order.rules, boardWith(order.placed)));
  if (kind) {
    tiles = withHull(rules, tiles, kind, preview, fault ? "refused" : "held");
    tiles = restyled(rules, tiles, shipCells(preview), {
      mark: kind.letter,
      brackets: fault ? "!!" : undefined,
    });
    if (!fault) tiles = restyled(rules, tiles, [preview], { brackets: "[]" });
  }

  const example = kind && exampleShip(notation, kind.length);
  const lines: Span[][] = example
    ? [
        [
          label("Place"),
          strong(`your ${kind.name}`),
          `, length ${kind.length}`,
          muted(`, with the arrows${props.mouse ? " or the mouse" : ""}`),
        ],
        [
          label("Or type"),
          ...typedSpans(typed),
          muted(typed ? "" : ` such as ${example.directed}, or ${example.cells}`),
        ],
        [bad(notice ?? fault ?? "")],
      ]
    : readyLines(props);
  const readyKeys = {
    enter: props.board ? "done" : "start",
    space: props.canReroll && "reroll",
    tab: "pick up a ship",
    esc: "back",
    "?": "help",
  };

  const follows = [...shipCells(preview).filter((cell) => onBoard(rules, cell)), preview];
  const title: Span[] = [accent(props.board ?? boardTitle("Player1")), muted(props.board ? "" : " (you)")];
  return (
    <BoardScreen
      notation={notation}
      boards={[{ tiles, title, cursor: kind && preview, follows, onCell }]}
      side={{
        title: "Your fleet",
        caption: `${order.placed.length} of ${ships.length} placed`,
        lines: (rows) => [[], ...shipRows(props, Math.max(rows - 1, Math.min(ships.length, 10)))],
      }}
      text={() => lines}
      title={props.title}
      keys={kind ? PLACING_KEYS : trial ? TRIAL_KEYS : readyKeys}
    />
  );
}

function readyLines({ trial, next, mouse }: PlacingScreenProps): Span[][] {
  const howToMove = `To move a ship, ${mouse ? "click it or " : ""}press tab.`;
  return trial
    ? [
        [[trial.isSolution ? "good" : "strong", trial.figureText]],
        [trial.comparisonText],
        [muted(`Press enter to ${next}.`)],
      ]
    : [[good("Your fleet is ready."), ` Press enter to ${next}.`], [muted(howToMove)], []];
}

/** As many as there are rows for, with the ship in hand among them. */
function shipRows({ rules, ships, held }: PlacingScreenProps, rows: number): Span[][] {
  const nameWidth = Math.min(LONGEST_NAME, Math.max(...rules.ships.map((ship) => widthOf(ship.name))));
  const hullWidth = Math.min(
    SIDE_PANEL_WIDTH - nameWidth - SHIP_ROW_MARGINS,
    Math.max(...rules.ships.map((ship) => ship.length)),
  );
  const lines = rules.ships.map(({ name, length, letter }, index): Span[] => {
    const title = `${fit(name, nameWidth)} `;
    const hull = fit(letter.repeat(length), Math.min(length, hullWidth));
    if (ships[index]) return ["   ", title, accent(hull.padEnd(hullWidth)), muted(" placed")];
    return index === held ? [accent(` ► ${title}`), ["choice", hull]] : [muted(`   ${title}${hull}`)];
  });
  const top = clamp((held ?? lines.length) - rows + 2, 0, Math.max(0, lines.length - rows));
  return lines.slice(top, top + rows);
}
