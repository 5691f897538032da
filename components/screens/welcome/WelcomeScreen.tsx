import { Box } from "ink";
import type { ReactElement } from "react";
import { rulesText, WELCOME } from "../../../src/app/messages.ts";
import { type Rules, STANDARD_RULES, sameRules } from "../../../src/core/rules.ts";
import type { TerminalSize } from "../../../src/terminal/terminal.ts";
import { Gap } from "../../widgets/Gap.tsx";
import { Menu, type MenuProps } from "../../widgets/Menu.tsx";
import { ScreenLayout, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { type Span, TextRow, TextRows } from "../../widgets/TextRows.tsx";
import { wrap } from "../../widgets/wrap.ts";

interface WelcomeScreenProps {
  readonly terminalSize: TerminalSize;
  readonly rules: Rules;
  readonly menu: MenuProps;
  readonly notice: string | undefined;
}

const NAME = [
  "█▀▀▄ ▄▀▀▄ ▀▀█▀▀ ▀▀█▀▀ █    █▀▀▀ ▄▀▀▀ █  █ █ █▀▀▄",
  "█▀▀▄ █▄▄█   █     █   █    █▀▀   ▀▀▄ █▀▀█ █ █▄▄▀",
  "█▄▄▀ █  █   █     █   █▄▄▄ █▄▄▄ ▄▄▄▀ █  █ █ █   ",
];
const SHIP = ["          ▄▐▌▖          ", "    ━━▟▙ ▟████▙▄ ▟▙━━   ", " ▀████████████████████▛ "];
const WIDTH = TEXT_WIDTH - 4;

export function WelcomeScreen({ terminalSize, rules, menu, notice }: WelcomeScreenProps): ReactElement {
  const banner = NAME.map((line, row): Span[] => [["accent", line], "  ", ["muted", SHIP[row] ?? ""]]);
  const prose = wrap(rulesText(rules).join(" "), WIDTH).map((line) => [line]);
  // The waves, the greeting, the question and the keys take a row each.
  const rows = NAME.length + 4 + prose.length + menu.rows.length;
  const figures =
    notice || sameRules(rules, STANDARD_RULES) ? "" : " (the figures are for the standard rules)";
  return (
    <ScreenLayout
      terminalSize={terminalSize}
      keys={[
        ["↑↓", "choose"],
        ["enter", "go"],
        ["?", "help"],
        ["q", "quit"],
      ]}
    >
      <Box flexDirection="column" paddingX={2} flexShrink={0}>
        <TextRows lines={[...banner, [["wave", "~".repeat(WIDTH)]]]} />
        <Gap terminalSize={terminalSize} from={rows + 3} />
        <TextRows lines={[[["strong", WELCOME]], ...prose]} />
        <Gap terminalSize={terminalSize} from={rows + 1} />
        <TextRow
          spans={[notice ? ["bad", notice] : ["strong", "Choose your opponent"], ["muted", figures]]}
        />
        <Menu {...menu} width={WIDTH} spaced={terminalSize.height >= rows + 2} />
      </Box>
    </ScreenLayout>
  );
}
