import { Box } from "ink";
import type { ReactElement } from "react";
import { rulesText, WELCOME } from "../../src/app/messages.ts";
import { type Rules, STANDARD_RULES, sameRules } from "../../src/core/rules.ts";
import type { Extent } from "../../src/terminal/terminal.ts";
import { Frame, TEXT_WIDTH } from "../widgets/Frame.tsx";
import { Gap } from "../widgets/Gap.tsx";
import { Line, Lines, type Span } from "../widgets/Line.tsx";
import { Menu, type MenuProps } from "../widgets/Menu.tsx";
import { wrap } from "../widgets/wrap.ts";

interface WelcomeProps {
  readonly room: Extent;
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

export function Welcome({ room, rules, menu, notice }: WelcomeProps): ReactElement {
  const banner = NAME.map((line, row): Span[] => [["accent", line], "  ", ["muted", SHIP[row] ?? ""]]);
  const prose = wrap(rulesText(rules).join(" "), WIDTH).map((line) => [line]);
  // The waves, the greeting, the question and the keys take a row each.
  const rows = NAME.length + 4 + prose.length + menu.rows.length;
  const figures =
    notice || sameRules(rules, STANDARD_RULES) ? "" : " (the figures are for the standard rules)";
  return (
    <Frame
      room={room}
      keys={[
        ["↑↓", "choose"],
        ["enter", "go"],
        ["?", "help"],
        ["q", "quit"],
      ]}
    >
      <Box flexDirection="column" paddingX={2} flexShrink={0}>
        <Lines lines={[...banner, [["wave", "~".repeat(WIDTH)]]]} />
        <Gap room={room} from={rows + 3} />
        <Lines lines={[[["strong", WELCOME]], ...prose]} />
        <Gap room={room} from={rows + 1} />
        <Line spans={[notice ? ["bad", notice] : ["strong", "Choose your opponent"], ["muted", figures]]} />
        <Menu {...menu} width={WIDTH} spaced={room.height >= rows + 2} />
      </Box>
    </Frame>
  );
}
