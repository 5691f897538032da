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

export type Input = Key | Pointer;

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

/** By what follows `ESC [` or `ESC O`. */
const SEQUENCES: Readonly<Record<string, NamedKey>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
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

const POINTERS: Readonly<Record<string, Pointer["name"]>> = { 0: "click", 2: "right-click", 35: "hover" };
const WHEEL: Readonly<Record<string, Arrow>> = { 64: "up", 65: "down", 66: "left", 67: "right" };

// What can follow ESC: an old-style mouse report, a Linux console function key, a control sequence,
// a keypad key, or a string such as a terminal's answer to a query. A string's closing ESC \ is dropped
// on its own, as if it were an Alt key.
const COMPLETE =
  /^(?:\[M.{3}|\[\[[A-E]|\[(?![M[])[0-?]*[ -/]*[@-~]|\[[0-?]+\$|O[\d;]*[@-~]|[\]P_^X][ -~]*(?=\p{Cc}))/su;
const UNFINISHED = /^(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O[\d;]*|[\]P_^X][ -~]*)?$/su;

/** Cuts terminal input into keys, however it is cut into chunks. Sequences it does not know are dropped whole. */
export class KeySplitter {
  private rest = "";
  private afterReturn = false;

  /** Whether it holds the start of a sequence, or a lone Escape that only a pause can tell from one. */
  get undecided(): boolean {
    return this.rest !== "";
  }

  push(chunk: string): Input[] {
    const text = this.rest + chunk;
    const inputs: Input[] = [];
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

  /** Call after a pause. A control sequence is kept, since its tail would otherwise arrive as typing. */
  settle(): Input[] {
    const lone = this.rest === ESC;
    if (this.rest.length <= 2 || this.rest[1] !== "[") this.rest = "";
    return lone ? [{ name: "escape" }] : [];
  }

  private readCharacter(text: string, at: number): Token {
    const char = String.fromCodePoint(text.codePointAt(at) ?? 0);
    const name = CONTROLS[char];
    if (name) return { length: 1, input: char === "\n" && this.afterReturn ? undefined : { name } };
    return {
      length: char.length,
      input: /\p{C}|[\u2028\u2029]/u.test(char) ? undefined : { name: "char", char },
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
      input: /^[[O]/.test(sequence) ? decode(sequence.slice(1)) : undefined,
    };
  if (UNFINISHED.test(text)) return undefined;
  if (/^[^\P{Cc}\r]/u.test(text)) return { length: 1, input: { name: "escape" } };
  // A broken sequence, or a key held with Alt.
  return { length: 1 + (/^\[[0-?]*[ -/]*/.exec(text)?.[0].length ?? 1), input: undefined };
}

function decode(body: string): Input | undefined {
  const [, button = "", x, y] = /^<(\d+);(\d+);(\d+)M$/.exec(body) ?? [];
  const pointer = POINTERS[button];
  if (pointer) return { name: pointer, x: Number(x) - 1, y: Number(y) - 1 };
  const name = WHEEL[button] ?? SEQUENCES[body];
  return name && { name };
}
