import type { ReactElement } from "react";
import type { Settings } from "../../../src/app/common/settings.ts";
import { leavingOneWorker } from "../../../src/app/common/task-runner.ts";
import { MeanShots } from "../../../src/app/frozen/mean-shots.ts";
import { challengeLines } from "../../../src/app/review/share-text.ts";
import { boardWith } from "../../../src/core/board.ts";
import { ownBoardView } from "../../../src/core/board-view.ts";
import { notationOf } from "../../../src/core/notation.ts";
import type { Fleet } from "../../../src/core/ship.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { nameOf } from "../../input/keys.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { BoardScreen } from "../../widgets/board/BoardScreen.tsx";
import { SIDE_PANEL_WIDTH } from "../../widgets/board/geometry.ts";
import { tilesOf } from "../../widgets/board/tiles.ts";
import { paragraph } from "../../widgets/spans.ts";
import { wrap } from "../../widgets/wrap.ts";

/** A fleet that has been hidden for a friend, and the code to send them. */
export class ChallengeScene implements Scene {
  private readonly par: MeanShots;

  constructor(
    private readonly routes: Routes,
    private readonly settings: Settings,
    private readonly fleet: Fleet,
  ) {
    this.par = new MeanShots("expert", settings.rules, fleet);
    void this.par.find(leavingOneWorker(routes.services.tasks)).then(() => routes.refresh());
  }

  async linesToShare(): Promise<string[]> {
    await this.par.find(this.routes.services.tasks);
    return challengeLines(this.settings.rules, this.fleet, this.par.value);
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { rules, coords } = this.settings;
    const notation = notationOf(rules, coords);
    const about =
      "Send a friend the lines below. When they send a code back, whoever needs fewer shots has won. The lines are left in the shell when you quit.";
    return (
      <BoardScreen
        terminalSize={terminalSize}
        notation={notation}
        boards={[
          {
            tiles: tilesOf(rules, ownBoardView(rules, boardWith(this.fleet))),
            title: [["strong", "Your fleet"]],
          },
        ]}
        side={{
          title: "How it works",
          lines: () => [[], ...wrap(about, SIDE_PANEL_WIDTH - 4).map((line) => [` ${line}`])],
        }}
        text={(width) =>
          challengeLines(rules, this.fleet, this.par.value).flatMap((line, row) =>
            paragraph(line, width, row > 0 ? "accent" : "strong"),
          )
        }
        title="Challenge a friend"
        keys={[
          ["q", "quit, to copy the code"],
          ["m", "menu"],
        ]}
      />
    );
  }

  press(key: Key): void {
    const name = nameOf(key);
    if (name === "q") this.routes.quit();
    if (name === "m" || name === "escape") this.routes.welcome();
  }
}
