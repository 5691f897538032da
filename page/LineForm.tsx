import { type ReactElement, useState } from "react";

interface LineFormProps {
  readonly label: string;
  readonly action: string;
  readonly disabled?: boolean;
  faultOf(text: string): string | undefined;
  onLine(text: string): void;
}

/** Asks for one line of text. */
export function LineForm({ label, action, disabled, faultOf, onLine }: LineFormProps): ReactElement {
  const [text, setText] = useState("");
  const line = text.trim();
  const fault = line && faultOf(line);
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onLine(line);
      }}
    >
      <input
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button type="submit" className="main" disabled={disabled || !line || Boolean(fault)}>
        {action}
      </button>
      <p role="alert">{fault}</p>
    </form>
  );
}
