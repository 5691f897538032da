import { Box } from "ink";
import type { ReactElement } from "react";
import { useContext } from "react";
import { rulesText, WELCOME } from "../../../src/app/common/messages.ts";
import { equivalentRules, type Rules, STANDARD_RULES } from "../../../src/core/rules.ts";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import { ThemeContext } from "../../theme/theme.ts";
import { Gap } from "../../widgets/Gap.tsx";
import { Menu, type MenuProps, menuPart } from "../../widgets/Menu.tsx";
import { ScreenLayout, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { type Span, TextBlock, TextRow, TextRows } from "../../widgets/TextRows.tsx";
import { wrap } from "../../widgets/wrap.ts";
import { banner } from "./banner.ts";

interface WelcomeScreenProps {
  readonly terminalSize: TerminalSize;
  readonly rules: Rules;
  readonly menu: MenuProps;
  /** How many of the menu's rows are levels, and how many stand in the left column under them. */
  readonly sections: readonly [levels: number, left: number];
  readonly notice: string | undefined;
  /** Shown while no entry has anything to say. */
  readonly offer: string | undefined;
}

const WIDTH = TEXT_WIDTH - 2;
const LEFT_WIDTH = 38;

export function WelcomeScreen({
  terminalSize,
  rules,
  menu,
  sections: [levels, left],
  notice,
  offer = "",
}: WelcomeScreenProps): ReactElement {
  const art = banner(useContext(ThemeContext), terminalSize);
  const figures = equivalentRules(rules, STANDARD_RULES) ? "" : " (the figures are for the standard rules)";
  const [first = "", ...rest] = wrap([WELCOME, ...rulesText(rules)].join(" "), WIDTH);
  const prose: Span[][] = [[["strong", WELCOME], first.slice(WELCOME.length)], ...rest.map((line) => [line])];
  const heading = [
    ["strong", "Play the computer"],
    ["muted", figures],
  ] as const;
  const told = menu.rows[menu.selected]?.about;
  const about: Span[] = [notice ? ["bad", notice] : told ? ["muted", told] : ["warning", offer]];
  const rows = [...art.lines, ...prose, heading, ...menu.rows.slice(0, levels + left), about, "keys"].length;
  const spare = terminalSize.height - rows;
  return (
    <ScreenLayout
      terminalSize={terminalSize}
      needs={{ width: art.width + 4, height: rows + 6 }}
      keys={[
        ["arrows", "choose"],
        ["enter", "go"],
        ["?", "help"],
        ["q", "quit"],
      ]}
    >
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <TextBlock width={art.width} lines={art.lines} />
        <Box flexDirection="column" width={WIDTH} flexShrink={0}>
          <Gap if={spare > 2} />
          <TextRows lines={prose} />
          <Gap if={spare > 1} />
          <TextRow spans={heading} />
          <Menu {...menuPart(menu, 0, levels)} width={WIDTH} />
          <Gap if={spare > 0} />
          <Box columnGap={1} flexShrink={0}>
            <Menu {...menuPart(menu, levels, levels + left)} width={LEFT_WIDTH} />
            <Menu {...menuPart(menu, levels + left)} width={WIDTH - LEFT_WIDTH - 1} />
          </Box>
          <Gap if={spare > 4} />
          <TextRow spans={about} />
        </Box>
      </Box>
    </ScreenLayout>
  );
}
