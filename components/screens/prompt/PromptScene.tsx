import type { ReactElement } from "react";
import { MAX_MESSAGE_LENGTH } from "../../../src/app/common/settings.ts";
import type { Key } from "../../../src/terminal/keys.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { edited } from "../../input/keys.ts";
import type { Scene } from "../../runtime/scene.ts";
import { paragraph, tailOf } from "../../widgets/spans.ts";
import type { Span } from "../../widgets/TextRows.tsx";
import { PAGE_WIDTH, PageScreen } from "../page/PageScreen.tsx";

export interface Prompt {
  readonly title: string;
  readonly question: string;
  readonly about: string;
  /** Gives the reason if it refuses the text. */
  submit(text: string): string | undefined;
  back(): void;
}

/** One line of text to type or paste. */
export class PromptScene implements Scene {
  private typed = "";
  private refusal: string | undefined;

  constructor(private readonly prompt: Prompt) {}

  view(terminalSize: TerminalSize): ReactElement {
    const { title, question, about } = this.prompt;
    const lines: Span[][] = [
      ...paragraph(about, PAGE_WIDTH, "muted"),
      [],
      [
        ["strong", tailOf(this.typed, PAGE_WIDTH - 1)],
        ["accent", "_"],
      ],
      [],
      ...(this.refusal ? paragraph(this.refusal, PAGE_WIDTH, "bad") : [[]]),
    ];
    return (
      <PageScreen
        terminalSize={terminalSize}
        title={title}
        heading={question}
        lines={lines}
        keys={[
          ["enter", "go"],
          ["ctrl-u", "clear"],
          ["esc", "back"],
        ]}
      />
    );
  }

  press(key: Key): void {
    if (key.name === "escape") this.prompt.back();
    else if (key.name === "enter") this.refusal = this.prompt.submit(this.typed.trim());
    else {
      this.typed = edited(this.typed, key, MAX_MESSAGE_LENGTH) ?? this.typed;
      this.refusal = undefined;
    }
  }
}
