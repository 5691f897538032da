export type Arrow = "up" | "down" | "left" | "right";

export type NamedKey =
  | Arrow
  | "enter"
  | "tab"
  | "backspace"
  | "escape"
  | "home"
  | "end"
  | "page-up"
  | "page-down"
  | "ctrl-c"
  | "ctrl-l"
  | "ctrl-u"
  | "ctrl-z";

export type Key = { readonly name: NamedKey } | { readonly name: "char"; readonly char: string };

export interface Pointer {
  readonly name: "click" | "right-click" | "hover";
  /** From 0, at the top left. */
  readonly x: number;
  readonly y: number;
}

/** The Escape just before this was no key. It began a sequence, whose tail came late. */
export interface FalseEscape {
  readonly name: "false-escape";
}

export type Input = Key | Pointer | FalseEscape;

const ESC = "\x1b";

const CONTROLS: Readonly<Record<string, NamedKey>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  "\x03": "ctrl-c",
  "\x04": "ctrl-c",
  "\x0c": "ctrl-l",
  "\x15": "ctrl-u",
  "\x1a": "ctrl-z",
};

/** By what follows `ESC [` or `ESC O`, less any Shift or Ctrl. rxvt sends those arrows in lower case. */
const SEQUENCES: Readonly<Record<string, NamedKey>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  a: "up",
  b: "down",
  c: "right",
  d: "left",
  H: "home",
  F: "end",
  "1~": "home",
  "7~": "home",
  "4~": "end",
  "8~": "end",
  "3~": "backspace",
  "5~": "page-up",
  "6~": "page-down",
};

/** The keypad in application mode sends `ESC O` and then the key's own character, moved up by this much. */
const KEYPAD_SHIFT = 64;

const POINTERS: Readonly<Record<string, Pointer["name"]>> = { 0: "click", 2: "right-click", 35: "hover" };
const WHEEL: Readonly<Record<string, Arrow>> = { 64: "up", 65: "down", 66: "left", 67: "right" };

// What can follow ESC: an old-style mouse report, a Linux console function key, a control sequence,
// a keypad key, or a string such as a terminal's answer to a query. A string's closing ESC \ is dropped
// on its own, as if it were an Alt key. A string that ends in Enter was typed, and its Enter must not fire.
const COMPLETE =
  /^(?:\[M.{3}|\[\[[A-E]|\[[\d;]+\$|\[(?![M[])[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|[\]P_^X][ -~]*(?:\r|(?=\p{Cc})))/su;
const UNFINISHED = /^(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*|[\]P_^X][ -~]*)?$/su;

/** What no hand types straight after Escape, so it is the tail of a sequence. `O` can also start a cell. */
const LATE_TAIL = /^(?:[[\]_^\\]|O[A-Za-z])/;

/** Cuts terminal input into keys, however it is cut and whatever the pauses. Sequences it does not know are dropped whole. */
export class KeySplitter {
  private rest = "";
  private afterReturn = false;
  /** Whether the last thing given out was an Escape that only a pause had decided. */
  private afterEscape = false;

  /** Whether it holds a lone Escape, which only a pause can tell from the start of a sequence. */
  get undecided(): boolean {
    return this.rest === ESC;
  }

  push(chunk: string): Input[] {
    let text = this.rest + chunk;
    const inputs: Input[] = [];
    if (this.afterEscape && (text === "" || text === "O")) {
      this.rest = text;
      return inputs;
    }
    if (this.afterEscape && LATE_TAIL.test(text)) {
      inputs.push({ name: "false-escape" });
      text = ESC + text;
    }
    this.afterEscape = false;
    let at = 0;
    while (at < text.length) {
      const token = text[at] === ESC ? readEscape(text.slice(at + 1)) : this.readCharacter(text, at);
      if (!token) break;
      if (token.input) inputs.push(token.input);
      this.afterReturn = text[at] === "\r";
      at += token.length;
    }
    this.rest = text.slice(at);
    return inputs;
  }

  /** Call after a pause. Any other unfinished sequence is kept, or its tail would arrive as typing. */
  settle(): Input[] {
    if (!this.undecided) return [];
    this.rest = "";
    this.afterEscape = true;
    return [{ name: "escape" }];
  }

  private readCharacter(text: string, at: number): Token {
    const char = String.fromCodePoint(text.codePointAt(at) ?? 0);
    const name = CONTROLS[char];
    if (name) return { length: 1, input: char === "\n" && this.afterReturn ? undefined : { name } };
    return {
      length: char.length,
      input: /[^\P{C}\u200c\u200d]|[\u2028\u2029]/u.test(char) ? undefined : { name: "char", char },
    };
  }
}

interface Token {
  readonly length: number;
  readonly input: Input | undefined;
}

function readEscape(text: string): Token | undefined {
  const sequence = COMPLETE.exec(text)?.[0];
  if (sequence)
    return {
      length: 1 + sequence.length,
      input: /^[[O]/.test(sequence) ? decode(sequence) : undefined,
    };
  if (UNFINISHED.test(text)) return undefined;
  if (/^[^\P{Cc}\r]/u.test(text)) return { length: 1, input: { name: "escape" } };
  // A broken sequence, or a key held with Alt.
  return { length: 1 + (/^\[[0-?]*[ -/]*/.exec(text)?.[0].length ?? 1), input: undefined };
}

function decode(sequence: string): Input | undefined {
  if (sequence === "OM") return { name: "enter" };
  if (/^O[j-y]$/.test(sequence))
    return { name: "char", char: String.fromCharCode(sequence.charCodeAt(1) - KEYPAD_SHIFT) };
  const [, button = "", x, y] = /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence) ?? [];
  const pointer = POINTERS[button];
  if (pointer) return { name: pointer, x: Number(x) - 1, y: Number(y) - 1 };
  const unmodified = sequence.slice(1).replace(/^(?:1;)?\d(?=[A-Z]$)|;\d(?=~$)/, "");
  const name = WHEEL[button] ?? SEQUENCES[unmodified];
  return name && { name };
}
