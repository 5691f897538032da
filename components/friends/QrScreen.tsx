import { Box } from "ink";
import { type ReactElement, useContext } from "react";
import { encode } from "uqr";
import { chunked } from "../../src/rules/list.ts";
import { type Theme, ThemeContext } from "../theme/theme.ts";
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

/** A link, and its QR code if the terminal has room and can draw it. */
export function QrScreen({ link, lines, keys }: QrScreenProps): ReactElement {
  const terminalSize = useContext(SizeContext);
  const theme = useContext(ThemeContext);
  const linkLines = paragraph(link, TEXT_WIDTH, "accent");
  const { data, size } = encode(link, { border: MARGIN });
  const spareRows = terminalSize.height - LAYOUT_ROWS - linkLines.length - Math.ceil(size / 2);
  const code = spareRows >= 0 && !theme.ascii ? codeLines(theme, data) : [];
  const [how, width] =
    code.length > 0 ? ["scans the code, or opens", TEXT_WIDTH - size - GAP] : ["opens", TEXT_WIDTH];
  return (
    <ScreenLayout title="Play a friend's phone" keys={keys}>
      <Box columnGap={code.length > 0 ? GAP : 0} alignItems="center" flexShrink={0}>
        <TextRows lines={code} />
        <TextRows
          lines={[
            ...paragraph(
              `Your friend ${how} the link, ${link.includes("//127.") ? "on this machine or through a tunnel" : "on the same network"}.`,
              width,
            ),
            [],
            ...lines(width),
          ]}
        />
      </Box>
      <Gap if={spareRows !== 0} />
      <TextRows lines={linkLines} />
    </ScreenLayout>
  );
}

/** Two modules to a character, black on white whatever the theme. With no colours, the text is taken to be the lighter. */
function codeLines({ palette }: Theme, isDark: readonly (readonly boolean[])[]): Span[][] {
  return chunked(isDark, 2).map(([upper = [], lower = []]) => {
    const inks = palette === "none" ? "█▄▀ " : " ▀▄█";
    const line = upper
      .map((dark, col) => inks.charAt(Number(dark) + 2 * Number(lower[col] ?? false)))
      .join("");
    return [palette === "none" ? line : ["paper", line]];
  });
}
