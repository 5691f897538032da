import type { PageView, Refusal } from "../src/modes/web/protocol.ts";
import type { Status } from "./connection.ts";

// What the friend is told of the link, and of where the host is.

export const REFUSALS: Readonly<Record<Refusal, readonly [title: string, text: string]>> = {
  elsewhere: ["This link is open in another browser", "The game comes back here when that one is closed."],
  spent: [
    "This game is in another browser",
    "Go back to that one, or ask your friend to press + for a new link.",
  ],
  replaced: ["There is a newer link", "Ask your friend for the one that is on their screen now."],
  unknown: [
    "This link is not open",
    "Your friend's machine has no game for it in this browser. Ask them for a new link.",
  ],
};

export function isRefusal(status: Status): status is Refusal {
  return status in REFUSALS;
}

const ADVICE: Partial<Record<Status, string>> = {
  unreachable: "Check that you are on your friend's network, and that their game is still running.",
  blocked:
    "It answers, but the game's connection does not open. Turn off any VPN or private relay, or try another browser. A tunnel must carry WebSockets.",
};

export function callingText(status: Status): string {
  return `Calling your friend's machine… ${ADVICE[status] ?? ""}`;
}

/** Whether the host has left with no game to come back to. */
export function hasEnded({ host, battle }: PageView): boolean {
  return host.hasLeft && (!battle || battle.ending !== undefined);
}

/** Nothing while the host is there. */
export function absenceText(view: PageView, status: Status): string | undefined {
  const { name, hasLeft } = view.host;
  if (hasEnded(view)) return `${name} has left.`;
  if (hasLeft) return `${name} has paused the game. It goes on here when they resume it.`;
  return status === "linked"
    ? undefined
    : `Waiting for ${name}'s machine. ${ADVICE[status] ?? "Nothing is lost."}`;
}
