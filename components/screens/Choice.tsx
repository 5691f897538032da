import { Box } from "ink";
import type { ReactElement } from "react";
import type { Extent } from "../../src/terminal/terminal.ts";
import { Frame, TEXT_WIDTH } from "../widgets/Frame.tsx";
import type { KeyHint } from "../widgets/KeyBar.tsx";
import { Line, Lines, type Span } from "../widgets/Line.tsx";
import { Menu, type MenuProps } from "../widgets/Menu.tsx";
import { Panel } from "../widgets/Panel.tsx";

interface ChoiceProps {
  readonly room: Extent;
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
export function Choice({
  room,
  title,
  question,
  menu,
  status = [],
  notes = [],
  keys = MENU_KEYS,
}: ChoiceProps): ReactElement {
  return (
    <Frame room={room} title={title} status={status} keys={keys}>
      <Panel width={TEXT_WIDTH} title={[["strong", question]]}>
        <Box flexDirection="column" paddingX={2} paddingY={1}>
          <Menu {...menu} width={CHOICE_WIDTH} />
          {notes.length > 0 && <Line spans={[]} />}
          <Lines lines={notes} />
        </Box>
      </Panel>
    </Frame>
  );
}
