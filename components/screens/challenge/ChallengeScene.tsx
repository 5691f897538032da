import { Box } from "ink";
import type { ReactElement } from "react";
import { MeanShots } from "../../../src/app/review/mean-shots.ts";
import type { Settings } from "../../../src/app/settings.ts";
import { challengeLines } from "../../../src/app/solo/share-text.ts";
import { sparing } from "../../../src/app/workers/tasks.ts";
import { boardWith } from "../../../src/core/board.ts";
import { ownBoardView } from "../../../src/core/board-view.ts";
import { notationOf } from "../../../src/core/notation.ts";
import type { Fleet } from "../../../src/core/ship.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { nameOf } from "../../input/keys.ts";
import type { Routes } from "../../routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { BoardPanel } from "../../widgets/board/BoardPanel.tsx";
import { geometryOf, PANEL_GAP, SIDE_PANEL_WIDTH } from "../../widgets/board/geometry.ts";
import { tilesOf } from "../../widgets/board/tiles.ts";
import { Gap } from "../../widgets/Gap.tsx";
import { Panel } from "../../widgets/Panel.tsx";
import { ScreenLayout, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { paragraph } from "../../widgets/spans.ts";
import { TextRows } from "../../widgets/TextRows.tsx";
import { wrap } from "../../widgets/wrap.ts";

/** The title, a panel's edges, five lines of text and the keys. */
const OTHER_ROWS = 9;

/** A fleet that has been hidden for a friend, and the code to send them. */
export class ChallengeScene implements Scene {
  private readonly par: MeanShots;

  constructor(
    private readonly routes: Routes,
    private readonly settings: Settings,
    private readonly fleet: Fleet,
  ) {
    this.par = new MeanShots("expert", settings.rules, fleet);
    void this.par.find(sparing(routes.services.tasks)).then(() => routes.refresh());
  }

  async linesToShare(): Promise<string[]> {
    await this.par.find(this.routes.services.tasks);
    return challengeLines(this.settings.rules, this.fleet, this.par.value);
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { rules, coords } = this.settings;
    const notation = notationOf(rules, coords);
    const geometry = geometryOf(notation, terminalSize, OTHER_ROWS, 1);
    const about =
      "Send a friend the lines below. When they send a code back, whoever needs fewer shots has won. The lines are left in the shell when you quit.";
    return (
      <ScreenLayout
        terminalSize={terminalSize}
        needs={geometry.needs}
        title="Challenge a friend"
        keys={[
          ["q", "quit, to copy the code"],
          ["m", "menu"],
        ]}
      >
        <Box columnGap={PANEL_GAP} flexShrink={0}>
          <BoardPanel
            notation={notation}
            geometry={geometry}
            tiles={tilesOf(rules, ownBoardView(rules, boardWith(this.fleet)))}
            title={[["strong", "Your fleet"]]}
          />
          <Panel width={SIDE_PANEL_WIDTH} title={[["strong", "How it works"]]}>
            <TextRows lines={[[], ...wrap(about, SIDE_PANEL_WIDTH - 4).map((line) => [` ${line}`])]} />
          </Panel>
        </Box>
        <Gap if={geometry.spareRows > 0} />
        <TextRows
          lines={challengeLines(rules, this.fleet, this.par.value).flatMap((line, row) =>
            paragraph(line, TEXT_WIDTH, row > 0 ? "accent" : "strong"),
          )}
        />
      </ScreenLayout>
    );
  }

  press(key: Key): void {
    const name = nameOf(key);
    if (name === "q") this.routes.quit();
    if (name === "m" || name === "escape") this.routes.welcome();
  }
}
