import { MAX_MESSAGE_LENGTH } from "../../src/notation/input-errors.ts";
import type { Result } from "../../src/rules/result.ts";
import { edited } from "../input/keys.ts";
import type { Navigator } from "../runtime/navigator.ts";
import { paragraph, tailOf } from "../widgets/spans.ts";
import { accent, type Span, strong } from "../widgets/TextRows.tsx";
import { PAGE_WIDTH, PageScreen } from "./page.tsx";

export interface Prompt<Value> {
  readonly title: string;
  readonly question: string;
  readonly about: string;
  parse(text: string): Result<Value, string>;
}

/** Asks for one line of text, typed or pasted, until it is accepted. Escape gives nothing. */
export function askText<Value>(
  nav: Navigator,
  { title, question, about, parse }: Prompt<Value>,
): Promise<Value | undefined> {
  let typed = "";
  let refusal: string | undefined;
  const keys = { enter: "go", "ctrl-u": "clear", esc: "back" };
  return nav.open<Value>((close) => ({
    view() {
      const lines: Span[][] = [
        ...paragraph(about, PAGE_WIDTH, "muted"),
        [],
        [strong(tailOf(typed, PAGE_WIDTH - 1)), accent("_")],
        [],
        ...(refusal ? paragraph(refusal, PAGE_WIDTH, "bad") : [[]]),
      ];
      return <PageScreen title={title} heading={question} lines={lines} keys={keys} />;
    },
    press(key) {
      const parsed = key.name === "enter" ? parse(typed.trim()) : undefined;
      refusal = parsed && !parsed.ok && typed ? parsed.fault : undefined;
      typed = edited(typed, key, MAX_MESSAGE_LENGTH) ?? typed;
      if (parsed?.ok) close(parsed.value);
      else if (key.name === "escape") close();
    },
  }));
}
