import { Box } from "ink";
import type { ReactElement } from "react";
import { present } from "../../src/rules/list.ts";
import { nameOf } from "../input/keys.ts";
import { entry, type MenuItem, MenuState } from "../input/menu-state.ts";
import type { Close, Navigator } from "../runtime/navigator.ts";
import type { KeyHints } from "../widgets/KeyBar.tsx";
import { Menu, type MenuProps } from "../widgets/Menu.tsx";
import { Panel } from "../widgets/Panel.tsx";
import { ScreenLayout, TEXT_WIDTH } from "../widgets/ScreenLayout.tsx";
import { type Span, strong, TextRow, TextRows } from "../widgets/TextRows.tsx";

interface ChoiceScreenProps {
  readonly title: string;
  readonly question: string;
  readonly menu: MenuProps;
  /** Lines under the menu. */
  readonly notes?: readonly (readonly Span[])[];
  readonly keys?: KeyHints;
}

export const CHOICE_WIDTH = TEXT_WIDTH - 6;

/** A question and its menu. */
export function ChoiceScreen({
  title,
  question,
  menu,
  notes = [],
  keys = { "↑↓": "choose", enter: "go", esc: "back" },
}: ChoiceScreenProps): ReactElement {
  return (
    <ScreenLayout title={title} keys={keys}>
      <Panel width={TEXT_WIDTH} title={[strong(question)]}>
        <Box flexDirection="column" paddingX={2} paddingY={1}>
          <Menu {...menu} width={CHOICE_WIDTH} />
          {notes.length > 0 && <TextRow spans={[]} />}
          <TextRows lines={notes} />
        </Box>
      </Panel>
    </ScreenLayout>
  );
}

/** `done` closes the menu. */
export type Items<Answer> = (done: Close<Answer>) => readonly (MenuItem | false | undefined)[];

/** Opens a menu, and settles with what an item closed it with. Escape closes it with nothing. */
export function ask<Answer = never>(
  nav: Navigator,
  title: string,
  question: string,
  items: Items<Answer>,
  selected = 0,
): Promise<Answer | undefined> {
  return nav.open<Answer>((close) => {
    const menu = new MenuState(() => present(items(close)), selected);
    return {
      view() {
        return <ChoiceScreen title={title} question={question} menu={menu.props} />;
      },
      press(key): void {
        if (key.name === "escape") close();
        else if (nameOf(key) === "q" && !menu.props.rows.some(({ hotkey }) => hotkey === "q")) nav.quit();
        else menu.press(key);
      },
    };
  });
}

/** Before something that cannot be undone. It starts on "No". */
export async function askSure(nav: Navigator, question: string): Promise<boolean> {
  const items: Items<boolean> = (done) => [
    entry("n", "No", "", () => done(false)),
    entry("y", "Yes", "", () => done(true)),
  ];
  return (await ask(nav, "Are you sure?", question, items)) ?? false;
}
