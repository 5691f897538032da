import { Box } from "ink";
import type { ReactElement } from "react";
import type { TerminalSize } from "../../../src/terminal/painter.ts";
import type { KeyHint } from "../../widgets/KeyBar.tsx";
import { Menu, type MenuProps } from "../../widgets/Menu.tsx";
import { Panel } from "../../widgets/Panel.tsx";
import { ScreenLayout, TEXT_WIDTH } from "../../widgets/ScreenLayout.tsx";
import { type Span, TextRow, TextRows } from "../../widgets/TextRows.tsx";

interface ChoiceScreenProps {
  readonly terminalSize: TerminalSize;
  readonly title: string;
  readonly question: string;
  readonly menu: MenuProps;
  readonly status?: readonly Span[];
  /** Lines under the menu. */
  readonly notes?: readonly (readonly Span[])[];
  readonly keys?: readonly KeyHint[];
}

const MENU_KEYS: readonly KeyHint[] = [
  ["↑↓", "choose"],
  ["enter", "go"],
  ["esc", "back"],
];

export const CHOICE_WIDTH = TEXT_WIDTH - 6;

/** A question and its menu. */
export function ChoiceScreen({
  terminalSize,
  title,
  question,
  menu,
  status = [],
  notes = [],
  keys = MENU_KEYS,
}: ChoiceScreenProps): ReactElement {
  return (
    <ScreenLayout terminalSize={terminalSize} title={title} status={status} keys={keys}>
      <Panel width={TEXT_WIDTH} title={[["strong", question]]}>
        <Box flexDirection="column" paddingX={2} paddingY={1}>
          <Menu {...menu} width={CHOICE_WIDTH} />
          {notes.length > 0 && <TextRow spans={[]} />}
          <TextRows lines={notes} />
        </Box>
      </Panel>
    </ScreenLayout>
  );
}
