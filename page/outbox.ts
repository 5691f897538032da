import type { Action, PageView } from "../src/modes/web/protocol.ts";
import { freshToken } from "../src/network/secrets.ts";
import { recall, remember } from "./memory.ts";

/** An action before the outbox has given it an id. */
export type NewAction<Each = Action> = Each extends Action ? Omit<Each, "id"> : never;

/** All that the friend has done and the host has not yet got, in order. It outlasts a reload. */
export class Outbox {
  waiting: readonly Action[];

  /** `key` is what the browser keeps it under. */
  constructor(private readonly key: string) {
    this.waiting = JSON.parse(recall(key) ?? "[]");
  }

  add(fresh: NewAction): Action {
    const action = { ...fresh, id: freshToken() };
    this.keep([...this.waiting, action]);
    return action;
  }

  /** The host has that action, and so all before it. */
  settle(got: string | undefined): void {
    const count = this.waiting.findIndex(({ id }) => id === got) + 1;
    if (count > 0) this.keep(this.waiting.slice(count));
  }

  private keep(waiting: readonly Action[]): void {
    this.waiting = waiting;
    remember(this.key, waiting.length > 0 ? JSON.stringify(waiting) : undefined);
  }
}

/** The view as it will be once the host has an action, as far as the page can tell. What a shot does, only the host knows. */
export function foreseen(view: PageView, action: Action): PageView {
  const { chat, battle } = view;
  if (action.type === "say" && !chat.some(({ id }) => id === action.id))
    return { ...view, chat: [...chat, { id: action.id, text: action.text, isOwn: true }] };
  if (action.type === "rematch" && action.game === battle?.id) return { ...view, battle: undefined };
  if (battle) return view;
  if (action.type === "name") return { ...view, name: action.name };
  if (action.type === "place") return { ...view, fleet: action.fleet, isReady: true };
  return action.type === "unplace" ? { ...view, isReady: false } : view;
}
