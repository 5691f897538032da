import { Box } from "ink";
import { type ReactElement, useContext } from "react";
import { encode } from "uqr";
import { chunked } from "../../src/rules/list.ts";
import { Theme, ThemeContext } from "../theme/theme.ts";
import type { KeyHints } from "../widgets/KeyBar.tsx";
import { LAYOUT_ROWS, ScreenLayout, SizeContext, TEXT_WIDTH } from "../widgets/ScreenLayout.tsx";
import { paragraph } from "../widgets/spans.ts";
import { Gap, type Span, TextRows } from "../widgets/TextRows.tsx";

interface QrScreenProps {
  readonly link: string;
  /** The text beside the code, for a column of that width. */
  lines(width: number): Span[][];
  readonly keys: KeyHints;
}

/** Scanners need a light margin round the code. The standard asks for 4 modules, for which 24 rows have no room. */
const MARGIN = 2;
const GAP = 3;
const NARROWEST_TEXT = 24;

/** A scanner needs black on white, so the code has those two even where there is no other colour. */
const BLACK_AND_WHITE = new Theme({ palette: "16", light: false, ascii: false });

/** A link, and its QR code if the terminal has room and can draw it. A long link gives up its own row for that. */
export function QrScreen({ link, lines, keys }: QrScreenProps): ReactElement {
  const terminalSize = useContext(SizeContext);
  const theme = useContext(ThemeContext);
  const { data, size } = encode(link, { border: MARGIN });
  const spareRows = terminalSize.height - LAYOUT_ROWS - Math.ceil(size / 2);
  const hasCode = spareRows >= 0 && !theme.ascii && size + GAP + NARROWEST_TEXT <= TEXT_WIDTH;
  const width = hasCode ? TEXT_WIDTH - size - GAP : TEXT_WIDTH;
  const linkLines = paragraph(link, TEXT_WIDTH, "accent");
  const isLinkBeside = hasCode && spareRows < linkLines.length;
  const how = `Your friend ${hasCode ? "scans the code, or opens" : "opens"} the link${reachOf(link)}.`;
  const beside = [...paragraph(how, width), [], ...lines(width)];
  return (
    <ScreenLayout
      title="Play a friend's phone"
      keys={keys}
      needs={{ width: 0, height: LAYOUT_ROWS + Math.ceil(size / 2) + linkLines.length + 1 }}
    >
      <Box columnGap={hasCode ? GAP : 0} alignItems="center" flexShrink={0}>
        <ThemeContext value={theme.palette === "none" ? BLACK_AND_WHITE : theme}>
          <TextRows lines={hasCode ? codeLines(data) : []} />
        </ThemeContext>
        <TextRows lines={isLinkBeside ? [...beside, [], ...paragraph(link, width, "accent")] : beside} />
      </Box>
      <Gap if={!hasCode || spareRows > linkLines.length} />
      <TextRows lines={isLinkBeside ? [] : linkLines} />
    </ScreenLayout>
  );
}

/** A tunnel's link has a name, and may work anywhere. */
function reachOf(link: string): string {
  if (/^http:\/\/(?:127\.|\[::1\])/.test(link)) return ", on this machine";
  return /^http:\/\/(?:[\d.]+:|\[)/.test(link) ? ", on the same network" : "";
}

/** Two modules to a character. The upper one is the background, which also fills any gap that a terminal leaves between lines. */
function codeLines(isDark: readonly (readonly boolean[])[]): Span[][] {
  return chunked(isDark, 2).map(([upper = [], lower = []]) =>
    upper.map((dark, col): Span => [dark ? "ink" : "paper", dark === (lower[col] ?? false) ? " " : "▄"]),
  );
}
