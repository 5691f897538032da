import { type ReactElement, useState } from "react";
import type { Result } from "../src/rules/result.ts";

interface LineFormProps {
  readonly label: string;
  readonly action: string;
  /** The text that it starts with. */
  readonly first?: string | undefined;
  readonly disabled?: boolean;
  parse(text: string): Result<string, string>;
  onLine(line: string): void;
}

/** Asks for one line of text. */
export function LineForm({
  label,
  action,
  first = "",
  disabled,
  parse,
  onLine,
}: LineFormProps): ReactElement {
  const [text, setText] = useState(first);
  const line = parse(text);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (line.ok) onLine(line.value);
      }}
    >
      <input
        aria-label={label}
        placeholder={label}
        dir="auto"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button type="submit" className="main" disabled={disabled || !line.ok}>
        {action}
      </button>
      <p role="alert">{text.trim() && !line.ok && line.fault}</p>
    </form>
  );
}
