import type { WriteStream } from "node:tty";

export type Palette = "none" | "16" | "256" | "24-bit";

/** What a terminal, and Node on its platform, can be asked to do. */
export interface TerminalFeatures {
  readonly palette: Palette;
  /** Whether the terminal says that its background is light. Most say nothing. */
  readonly light: boolean;
  /** Whether only ASCII may be drawn. */
  readonly ascii: boolean;
  readonly mouse: boolean;
  /** Ctrl-Z. */
  readonly suspend: boolean;
  /** Whether the process can end itself by the signal that it was sent. */
  readonly resendsSignals: boolean;
}

/** Terminals with 24-bit colour that Node 20 does not know of. */
const ALL_COLOURS = /-direct$|^(?:alacritty|foot|wezterm|contour|rio|ghostty|xterm-(?:ghostty|kitty))/;

const FORCED: Readonly<Record<string, Palette>> = { 0: "none", false: "none", 2: "256", 3: "24-bit" };

export function terminalFeatures(
  stdout: Pick<WriteStream, "getColorDepth">,
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform = process.platform,
  node = process.versions.node,
): TerminalFeatures {
  // On Windows Node has no SIGTSTP, and cannot send SIGHUP.
  const posix = platform !== "win32";
  return {
    palette: paletteOf(stdout, env),
    light: /;(?:7|15)$/.test(env.COLORFGBG ?? ""),
    ascii: false,
    mouse: posix || readsSequences(node),
    suspend: posix,
    resendsSignals: posix,
  };
}

/** From 22.17 and 24.2, Node on Windows is handed the terminal's own input, with the mouse and pastes in it. */
function readsSequences(node: string): boolean {
  const [major = 0, minor = 0] = node.split(".").map(Number);
  return major === 22 ? minor >= 17 : major > 24 || (major === 24 && minor >= 2);
}

function paletteOf(stdout: Pick<WriteStream, "getColorDepth">, env: NodeJS.ProcessEnv): Palette {
  if (env.NO_COLOR) return "none";
  // With CI set Node assumes a build log, but this is a terminal.
  const { CI: _ci, NO_COLOR: _empty, ...rest } = env;
  const term = env.TERM ?? "";
  if (env.FORCE_COLOR !== undefined) return FORCED[env.FORCE_COLOR] ?? "16";
  // GNU screen 4 has no 24-bit colour, but passes on the outer terminal's word that there is.
  if (env.STY) return term.includes("256color") || env.COLORTERM ? "256" : "16";
  if (/^(?:truecolor|24bit)$/.test(env.COLORTERM ?? "") || ALL_COLOURS.test(term)) return "24-bit";
  const depth = Math.max(stdout.getColorDepth(rest), term.endsWith("-256color") ? 8 : 0);
  return depth >= 24 ? "24-bit" : depth >= 8 ? "256" : depth >= 4 ? "16" : "none";
}
