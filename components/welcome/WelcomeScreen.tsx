import { Box } from "ink";
import { type ReactElement, useContext } from "react";
import { houseRulesLabel, PRESET_TEXT, rulesText } from "../../src/notation/rules-text.ts";
import { WELCOME } from "../../src/review/game-text.ts";
import { presetOf } from "../../src/rules/presets.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { fit } from "../../src/terminal/glyphs.ts";
import { ThemeContext } from "../theme/theme.ts";
import { Hotspot } from "../widgets/Hotspot.tsx";
import { Menu, type MenuProps, menuPart } from "../widgets/Menu.tsx";
import { ScreenLayout, SizeContext, TEXT_WIDTH } from "../widgets/ScreenLayout.tsx";
import { wrap } from "../widgets/spans.ts";
import {
  accent,
  Gap,
  muted,
  type Span,
  strong,
  TextBlock,
  TextRow,
  TextRows,
  warning,
} from "../widgets/TextRows.tsx";
import { banner } from "./banner.ts";

interface WelcomeScreenProps {
  readonly rules: Rules;
  readonly menu: MenuProps;
  /** How many of the menu's rows are levels, and how many stand in the left column under them. */
  readonly sections: readonly [levels: number, left: number];
  /** Whether to give the welcome and the rules, as for someone who has yet to finish a game. */
  readonly welcomes: boolean;
  /** Shown while no entry has anything to say. */
  readonly notice: string | undefined;
  onRules(step: number): void;
}

const WIDTH = TEXT_WIDTH - 2;
const LEFT_WIDTH = 38;
const RULES_AT = 39;

export function WelcomeScreen({
  rules,
  menu,
  sections: [levels, left],
  welcomes,
  notice,
  onRules,
}: WelcomeScreenProps): ReactElement {
  const terminalSize = useContext(SizeContext);
  const art = banner(useContext(ThemeContext), terminalSize);
  const [first = "", ...rest] = wrap([WELCOME, ...rulesText(rules)].join(" "), WIDTH);
  const prose: Span[][] = welcomes
    ? [[strong(WELCOME), first.slice(WELCOME.length)], ...rest.map((line) => [line])]
    : [];
  const preset = presetOf(rules);
  const choice = `← ${preset ?? fit(houseRulesLabel(rules), 30).trimEnd()} →`;
  const heading: Span[] = [
    strong("Play the computer".padEnd(RULES_AT - "Rules  ".length)),
    muted("Rules  "),
    accent(choice),
  ];
  const told = menu.rows[menu.selected]?.about;
  const classicText = welcomes ? "" : "Win three games against a level to beat it.";
  const ofRules = preset === "classic" ? classicText : preset ? `${PRESET_TEXT[preset]}.` : "";
  const about: Span[] = [told || !notice ? muted(told ?? ofRules) : warning(notice)];
  const rows = [...art.lines, ...prose, heading, ...menu.rows.slice(0, levels + left), about, "keys"].length;
  const isOnLevel = menu.selected < levels;
  const spare = terminalSize.height - rows;
  return (
    <ScreenLayout
      needs={{ width: art.width + 4, height: rows + 6 }}
      keys={{
        enter: isOnLevel ? "play" : "go",
        "↑↓": "choose",
        "←→": isOnLevel && "rules",
        "?": "how to play",
        q: "quit",
      }}
    >
      <Box flexDirection="column" alignItems="center" flexShrink={0}>
        <TextBlock width={art.width} lines={art.lines} />
        <Box flexDirection="column" width={WIDTH} flexShrink={0}>
          <Gap if={spare > 2} />
          <TextRows lines={prose} />
          <Gap if={welcomes && spare > 1} />
          <Hotspot
            onPointer={({ name, x }) =>
              name === "click" && x >= RULES_AT && onRules(x <= RULES_AT + 1 ? -1 : 1)
            }
          >
            <TextRow spans={heading} />
          </Hotspot>
          <Gap if={spare > 5} />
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
