import type { ShotGrade } from "../../ai/coach/grade.ts";
import { gapsThrough, openRun } from "../../ai/coach/reasons.ts";
import { type Cell, cellAt, cellIndex, neighboursOf } from "../../core/cell.ts";
import { knowledgeOf, type View } from "../../core/view.ts";

/** The cells of the board that show why a shot was a mistake, and what they are. */
export interface ReasonCells {
  readonly name: string;
  readonly cells: readonly Cell[];
}

export function reasonCells(view: View, { cell, best, reason }: ShotGrade): ReasonCells | undefined {
  const { rules } = view;
  const known = knowledgeOf(view);
  const beside = (at: Cell, what: string): Cell[] =>
    neighboursOf(rules, cellIndex(rules, at)).flatMap((side) =>
      known[side] === what ? [cellAt(rules, side)] : [],
    );
  const shown = (name: string, cells: readonly Cell[]): ReasonCells | undefined =>
    cells.length > 0 ? { name, cells } : undefined;
  switch (reason?.kind) {
    case "no-fit":
      if (reason.gap === 0 || reason.gap >= reason.shortest) return undefined;
      return reason.gap === 1
        ? shown("what shuts it in", [...beside(cell, "miss"), ...beside(cell, "sunk")])
        : shown("the gap", gapsThrough(rules, known, cell).flat());
    case "beside-miss":
      return shown("the old miss", beside(cell, "miss"));
    case "off-line":
      return shown("the line", reason.hits);
    case "left-wounded":
      return shown("the wounded ship", reason.hits);
    case "weak-chase": {
      const [hit] = beside(best, "hit");
      const longest = Math.max(...rules.ships.map(({ length }) => length));
      const behind = hit
        ? openRun(rules, known, best, { row: best.row - hit.row, col: best.col - hit.col })
        : [];
      return shown("the room beyond", behind.slice(0, Math.max(0, longest - 2)));
    }
    default:
      return undefined;
  }
}
