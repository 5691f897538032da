import type { Key } from "../../src/terminal/keys.ts";
import type { MenuProps, MenuRow } from "../widgets/Menu.tsx";
import { nameOf } from "./keys.ts";

export interface MenuItem extends MenuRow {
  choose?(): void;
  adjust?(step: number): void;
}

/** The usual kind of item: a key, a name, a few words about it, and what choosing it does. */
export function entry(hotkey: string, label: string, detail: string, choose: () => void): MenuItem {
  return { hotkey, label, detail, choose };
}

export function inNewGroup(item: MenuItem): MenuItem {
  return { ...item, startsGroup: true };
}

/** A menu's selection, and what keys and the mouse do to it. */
export class MenuState {
  constructor(
    private readonly items: () => readonly MenuItem[],
    public selected = 0,
  ) {}

  get props(): MenuProps {
    return {
      rows: this.items(),
      selected: this.selected,
      onPoint: (index, pointer, step) => {
        this.selected = index;
        if (pointer === "click") this.activate(step);
      },
    };
  }

  press(key: Key): void {
    const items = this.items();
    const name = nameOf(key);
    const hot = items.findIndex((item) => item.hotkey === name);
    if (hot >= 0) this.selected = hot;
    if (hot >= 0 || name === "enter" || name === " ") this.activate(1);
    if (name === "up") this.selected = (this.selected + items.length - 1) % items.length;
    if (name === "down" || name === "tab") this.selected = (this.selected + 1) % items.length;
    if (name === "left" || name === "right") items[this.selected]?.adjust?.(name === "left" ? -1 : 1);
  }

  private activate(step: number): void {
    const item = this.items()[this.selected];
    if (item?.choose) item.choose();
    else item?.adjust?.(step);
  }
}

/** The choice `step` places on, going round. From something that is not a choice, the first. */
export function cycled<Choice>(choices: readonly Choice[], current: Choice, step: number): Choice {
  const index = choices.indexOf(current);
  return choices[index < 0 ? 0 : (index + step + choices.length) % choices.length] ?? current;
}
