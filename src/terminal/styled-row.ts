import { columnsOf, widthOf } from "./glyphs.ts";

/** One row of a frame, column by column. */
export interface StyledRow {
  readonly glyphs: string[];
  readonly styles: Style[];
}

/** SGR parameters. An empty one leaves that aspect to the terminal. */
export interface Style {
  readonly colour: string;
  readonly background: string;
  /** Bold, underline and their like. */
  readonly effects: string;
}

export const NO_STYLE: Style = { colour: "", background: "", effects: "" };

const ESC = "\x1b";
const INTRODUCER = `${ESC}[`;
export const RESET = `${INTRODUCER}0m`;
/** One or more, side by side. */
const SGR = new RegExp(String.raw`((?:${ESC}\[[\d;]*m)+)`, "g");

/** Which aspect of a style an SGR parameter sets, and whether it only turns that aspect off. */
function aspectOf(code: number): { aspect: string; off: boolean } {
  if ((code >= 30 && code <= 39) || (code >= 90 && code <= 97)) return { aspect: "colour", off: code === 39 };
  if ((code >= 40 && code <= 49) || code >= 100) return { aspect: "background", off: code === 49 };
  if (code === 1 || code === 2 || code === 22) return { aspect: "weight", off: code === 22 };
  return { aspect: String(code % 20), off: code > 20 };
}

/** The settings in force at one point of a row. A frame has few different ones, so each step between them is worked out once. */
class Settings {
  readonly style: Style;
  private readonly next = new Map<string, Settings>();

  constructor(
    private readonly base: Style,
    private readonly known = new Map<string, Settings>(),
    private readonly aspects = new Map<string, string>(),
  ) {
    const { colour = base.colour, background = base.background, ...effects } = Object.fromEntries(aspects);
    this.style = { colour, background, effects: Object.values(effects).sort().join(";") };
  }

  after(sequences: string): Settings {
    let next = this.next.get(sequences);
    if (!next) {
      // Nothing before a reset matters, so the start of the row works out the rest for all.
      const reset = sequences.lastIndexOf(RESET);
      const rest = sequences.slice(reset + RESET.length);
      next =
        reset < 0
          ? this.changedBy(sequences)
          : rest
            ? settingsAtStart(this.base).after(rest)
            : settingsAtStart(this.base);
      this.next.set(sequences, next);
    }
    return next;
  }

  private changedBy(sequences: string): Settings {
    const aspects = new Map(this.aspects);
    for (const parameters of sequences.slice(INTRODUCER.length, -1).split(`m${INTRODUCER}`)) {
      const code = Number.parseInt(parameters, 10) || 0;
      const { aspect, off } = aspectOf(code);
      if (code === 0) aspects.clear();
      else if (off) aspects.delete(aspect);
      else aspects.set(aspect, parameters);
    }
    const key = [...aspects.values()].sort().join();
    const changed = this.known.get(key) ?? new Settings(this.base, this.known, aspects);
    this.known.set(key, changed);
    return changed;
  }
}

const startOfRow = new Map<Style, Settings>();

function settingsAtStart(base: Style): Settings {
  const settings = startOfRow.get(base) ?? new Settings(base);
  startOfRow.set(base, settings);
  return settings;
}

/** Reads text whose only escapes are SGR sequences of one setting each, as chalk writes them. `base` fills in the colours left unset. */
export function styledRuns(row: string, base: Style): { readonly text: string; readonly style: Style }[] {
  const pieces = row.split(SGR);
  const runs = [];
  let settings = settingsAtStart(base);
  for (let at = 0; at < pieces.length; at += 2) {
    const text = pieces[at];
    if (at > 0) settings = settings.after(pieces[at - 1] ?? "");
    if (text) runs.push({ text, style: settings.style });
  }
  return runs;
}

export function parseRow(line: string, base = NO_STYLE): StyledRow {
  const row: StyledRow = { glyphs: [], styles: [] };
  for (const { text, style } of styledRuns(line, base)) {
    const from = row.glyphs.length;
    row.styles.length = row.glyphs.push(...columnsOf(text));
    row.styles.fill(style, from);
  }
  return row;
}

export function sameStyle(a: Style, b: Style): boolean {
  return a === b || (a.colour === b.colour && a.background === b.background && a.effects === b.effects);
}

/** A short sequence that turns one style into another. */
export function styleChange(from: Style, to: Style): string {
  const resets = from.effects !== to.effects && from.effects !== "";
  const start = resets ? NO_STYLE : from;
  let parameters = resets ? ";0" : "";
  if (start.effects !== to.effects) parameters += `;${to.effects}`;
  if (start.colour !== to.colour) parameters += `;${to.colour || "39"}`;
  if (start.background !== to.background) parameters += `;${to.background || "49"}`;
  return parameters && `${INTRODUCER}${parameters.slice(1)}m`;
}

export function withoutStyles(text: string): string {
  return text.replace(SGR, "");
}

export function styledWidth(text: string): number {
  return widthOf(withoutStyles(text));
}
