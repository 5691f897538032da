import type { ReactElement } from "react";
import { clamp } from "../../../src/core/list.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { nameOf } from "../../input/keys.ts";
import type { Scene, SceneHost } from "../../runtime/scene.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import type { Span } from "../../widgets/TextRows.tsx";
import { laidOut, type PageContent, PageScreen } from "./PageScreen.tsx";

export const SCROLL_STEPS: Readonly<Record<string, number>> = {
  up: -1,
  down: 1,
  "page-up": -10,
  "page-down": 10,
  home: Number.NEGATIVE_INFINITY,
  end: Number.POSITIVE_INFINITY,
};

export const READING: Span[][] = [[["muted", "Reading the log…"]]];

/** Text to read and scroll, which may still be on its way. */
export class PageScene implements Scene {
  private top = 0;
  /** The furthest that the latest frame could scroll. */
  private lastTop = Number.POSITIVE_INFINITY;

  constructor(
    private readonly host: SceneHost,
    private content: PageContent,
    private readonly back: () => void,
    private readonly keys: readonly KeyHint[] = [],
  ) {}

  fill(content: Partial<PageContent>): void {
    this.content = { ...this.content, ...content };
    this.top = 0;
    this.host.refresh();
  }

  view(terminalSize: TerminalSize): ReactElement {
    const { lines, rows } = laidOut(this.content, terminalSize);
    this.lastTop = Math.max(0, lines.length - rows);
    this.top = Math.min(this.top, this.lastTop);
    return (
      <PageScreen
        terminalSize={terminalSize}
        {...this.content}
        top={this.top}
        keys={[...this.keys, ["esc", "back"]]}
      />
    );
  }

  press(key: Key): void {
    const name = nameOf(key);
    const step = SCROLL_STEPS[name];
    if (step) this.top = clamp(this.top + step, 0, this.lastTop);
    else if (name === "q") this.host.quit();
    else if (["escape", "enter", " ", "?", "backspace"].includes(name)) this.back();
  }
}

/** Shows a page, and goes back to `from` when it is left. */
export function showPage(host: SceneHost, content: PageContent, from: Scene): void {
  host.show(new PageScene(host, content, () => host.show(from)));
}
