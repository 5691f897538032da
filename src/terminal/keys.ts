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

export type Key =
  | { readonly name: NamedKey }
  | { readonly name: "char"; readonly char: string }
  /** Text that the terminal marked as pasted, on one line. It is never a hotkey. */
  | { readonly name: "paste"; readonly text: string };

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

export function isPointer(input: Input): input is Pointer {
  return "x" in input;
}

const ESC = "\x1b";

const PASTE = { start: `${ESC}[200~`, end: `${ESC}[201~` };
/** More than any prompt takes, so that a longer paste is still refused as too long. */
const PASTE_KEPT = 64 * 1024;
/** What no key gives as text. Joiners are part of some words. */
const UNTYPED = /[^\P{C}\u200c\u200d]|[\u2028\u2029]/gu;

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
  private pasted: string | undefined;
  private afterReturn = false;
  /** Whether the last thing given out was an Escape that only a pause had decided. */
  private afterEscape = false;

  /** Whether it holds a lone Escape, which only a pause can tell from the start of a sequence. */
  get undecided(): boolean {
    return this.rest === ESC && this.pasted === undefined;
  }

  push(chunk: string): Input[] {
    // A paste whose end was lost must not lock the keyboard.
    if (chunk === "\x03" && this.pasted !== undefined) [this.pasted, this.rest] = [undefined, ""];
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
      const token = this.readToken(text, at);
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

  private readToken(text: string, at: number): Token | undefined {
    if (this.pasted !== undefined) return this.readPaste(this.pasted, text.slice(at));
    if (text[at] !== ESC) return this.readCharacter(text, at);
    if (!text.startsWith(PASTE.start, at)) return readEscape(text.slice(at + 1));
    this.pasted = "";
    return { length: PASTE.start.length, input: undefined };
  }

  private readPaste(before: string, text: string): Token | undefined {
    const end = text.indexOf(PASTE.end);
    // The end's own characters may come in two pieces.
    const length = end < 0 ? text.length - PASTE.end.length : end;
    if (end < 0 && length <= 0) return undefined;
    const pasted = (before + text.slice(0, length)).slice(0, PASTE_KEPT);
    this.pasted = end < 0 ? pasted : undefined;
    if (end < 0) return { length, input: undefined };
    const line = pasted
      .replace(/[\t-\r\u2028\u2029]+/g, " ")
      .replace(UNTYPED, "")
      .trim();
    return { length: end + PASTE.end.length, input: { name: "paste", text: line } };
  }

  private readCharacter(text: string, at: number): Token {
    const char = String.fromCodePoint(text.codePointAt(at) ?? 0);
    const name = CONTROLS[char];
    if (name) return { length: 1, input: char === "\n" && this.afterReturn ? undefined : { name } };
    return { length: char.length, input: char.search(UNTYPED) < 0 ? { name: "char", char } : undefined };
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
