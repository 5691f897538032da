import { Box } from "ink";
import { type ReactElement, useContext } from "react";
import { clamp } from "../../src/rules/list.ts";
import type { Key } from "../../src/terminal/keys.ts";
import type { TerminalSize } from "../../src/terminal/painter.ts";
import { nameOf } from "../input/keys.ts";
import type { Navigator, Scene } from "../runtime/navigator.ts";
import { type Actions, actOn, hintsOf, type KeyHints } from "../widgets/KeyBar.tsx";
import { PANEL_EDGES, Panel } from "../widgets/Panel.tsx";
import { LAYOUT_ROWS, ScreenLayout, SizeContext, TEXT_WIDTH } from "../widgets/ScreenLayout.tsx";
import { labelled } from "../widgets/spans.ts";
import { muted, type Span, strong, TextRows, warning } from "../widgets/TextRows.tsx";

export const PAGE_WIDTH = TEXT_WIDTH - 4;

type Lines = readonly (readonly Span[])[];

export interface PageContent {
  readonly title: string;
  readonly heading: string;
  readonly lines: Lines;
}

interface PageScreenProps extends PageContent {
  readonly keys: KeyHints;
  /** The first line in sight. */
  readonly top?: number;
}

/** How many lines of a page are in sight at once. */
function rowsIn({ height }: TerminalSize): number {
  return height - LAYOUT_ROWS - PANEL_EDGES;
}

/** A paragraph of a page, with its name in the margin. */
export function section(name: string, text: string): Span[][] {
  return labelled("accent", name, text, PAGE_WIDTH);
}

/** Text to read. */
export function PageScreen({ title, heading, keys, top = 0, lines }: PageScreenProps): ReactElement {
  const terminalSize = useContext(SizeContext);
  const rows = rowsIn(terminalSize);
  const more = [top > 0 && "↑", top + rows < lines.length && "↓"].filter(Boolean).join("");
  const padding = lines.length <= rows - 2 ? 1 : 0;
  const needs = { width: 0, height: lines.length + 2 * padding + LAYOUT_ROWS + PANEL_EDGES };
  return (
    <ScreenLayout needs={needs} title={title} keys={{ "↑↓": more && "scroll", ...keys }}>
      <Panel width={TEXT_WIDTH} title={[strong(heading)]} footnote={more ? [warning(`more ${more}`)] : []}>
        <Box flexDirection="column" paddingX={1} paddingY={padding}>
          <TextRows lines={lines.slice(top, top + rows)} />
        </Box>
      </Panel>
    </ScreenLayout>
  );
}

export const SCROLL_STEPS: Readonly<Record<string, number>> = {
  up: -1,
  down: 1,
  "page-up": -10,
  "page-down": 10,
  home: Number.NEGATIVE_INFINITY,
  end: Number.POSITIVE_INFINITY,
};

export const READING: Span[][] = [[muted("Reading the log…")]];

/** Text to read and scroll, which may still be on its way. */
export class PageScene implements Scene {
  /** Those besides scrolling and leaving. */
  protected keys: KeyHints = {};
  private top = 0;
  /** The furthest that the latest frame could scroll. */
  private lastTop = Number.POSITIVE_INFINITY;

  constructor(
    private readonly nav: Navigator,
    private content: PageContent,
    private readonly back: () => void,
  ) {}

  fill(content: Partial<PageContent>): void {
    this.content = { ...this.content, ...content };
    this.top = 0;
    this.nav.refresh();
  }

  view(size: TerminalSize): ReactElement {
    this.lastTop = Math.max(0, this.content.lines.length - rowsIn(size));
    this.top = Math.min(this.top, this.lastTop);
    return <PageScreen {...this.content} top={this.top} keys={{ ...this.keys, esc: "back" }} />;
  }

  press(key: Key): void {
    const name = nameOf(key);
    const step = SCROLL_STEPS[name];
    if (step) this.top = clamp(this.top + step, 0, this.lastTop);
    else if (name === "q") this.nav.quit();
    else if (["escape", "enter", " ", "?", "backspace"].includes(name)) this.back();
  }
}

/** A page with keys of its own, and nothing to scroll. */
export function actionPage(content: () => PageContent, actions: Actions): Scene {
  return {
    view: () => <PageScreen {...content()} keys={hintsOf(actions)} />,
    press: (key) => actOn(actions, key),
  };
}

export function openPage(nav: Navigator, content: PageContent): Promise<undefined> {
  return nav.open((close) => new PageScene(nav, content, close));
}

export function showPage(nav: Navigator, content: PageContent): void {
  nav.run(() => openPage(nav, content));
}

/** Text to send: `c` copies it, and a note says how that went. */
export class Copier {
  note = "";

  constructor(private readonly nav: Navigator) {}

  async copy(lines: readonly string[]): Promise<void> {
    const worked = await this.nav.display.copy(lines.join("\n"));
    this.note = worked
      ? "Copied."
      : "Sent to your terminal to copy. If it did not, select it with the mouse.";
    this.nav.refresh();
  }
}
