import { Box, Text, Transform } from "ink";
import { type ReactElement, useContext } from "react";
import { widthOf } from "../../src/terminal/glyphs.ts";
import { type Theme, ThemeContext, type Tone } from "../theme/theme.ts";

/** Text in the terminal's own colour, or in a tone. */
export type Span = string | readonly [tone: Tone, text: string];

const inTone =
  (tone: Tone) =>
  (text: string): Span => [tone, text];

export const strong = inTone("strong");
export const muted = inTone("muted");
export const accent = inTone("accent");
export const good = inTone("good");
export const bad = inTone("bad");
export const warning = inTone("warning");

export function spansWidth(spans: readonly Span[]): number {
  return widthOf(spans.map((span) => (typeof span === "string" ? span : span[1])).join(""));
}

export function styled(theme: Theme, spans: readonly Span[]): string {
  return spans.map((span) => (typeof span === "string" ? span : theme.paint(...span))).join("");
}

interface TextRowsProps {
  readonly lines: readonly (readonly Span[])[];
}

/** One row for each line, even an empty one. A line that is too long is cut, so a frame never grows. */
export function TextRows({ lines }: TextRowsProps): ReactElement {
  const theme = useContext(ThemeContext);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {lines.map((spans, row) => (
        <Text key={row} wrap="truncate">
          {styled(theme, spans) || " "}
        </Text>
      ))}
    </Box>
  );
}

/** Only for lines that are sure to fit. Ink lays out blanks in their place, which spares it reading every colour. */
export function TextBlock({ lines, width }: TextRowsProps & { readonly width: number }): ReactElement {
  const theme = useContext(ThemeContext);
  return (
    <Box width={width} flexShrink={0}>
      <Transform transform={(_, row) => styled(theme, lines[row] ?? [])}>
        {lines.map(() => " ").join("\n")}
      </Transform>
    </Box>
  );
}

export function TextRow({ spans }: { readonly spans: readonly Span[] }): ReactElement {
  return <TextRows lines={[spans]} />;
}

/** A blank row, where the screen has one to spare. */
export function Gap({ if: wanted }: { readonly if: boolean }): ReactElement {
  return <Box height={wanted ? 1 : 0} flexShrink={0} />;
}
