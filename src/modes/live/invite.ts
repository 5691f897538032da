import { addressText } from "../../network/addresses.ts";
import { FOR_A_BROWSER, parseSecret, secretInLink } from "../../network/secrets.ts";
import { MAX_MESSAGE_LENGTH } from "../../notation/input-errors.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { plainMessage } from "../../text/printable.ts";
import { shellWord } from "../../text/shell.ts";
import type { Meeting } from "./header.ts";

/** A host's name can be in any script. Unicode's tables are loaded only when an invite is read. */
const INVITE = String.raw`(?:\[([\da-f:.]{2,45}(?:%[\w.-]+)?)\]|([\p{L}\p{M}\d_.-]{1,253})):(\d{1,5})/((?:[\s-]*[a-z\d]){1,20})`;

/** The line that a host sends. */
export function inviteCommand(meeting: Meeting): string {
  return `battleship join ${shellWord(`${addressText(meeting)}/${meeting.secret}`)}`;
}

/** Finds an invite wherever it stands in a message. */
export function parseInvite(message: string): Result<Meeting, string> {
  if ([...message].length > MAX_MESSAGE_LENGTH)
    return refuse(`That message is too long: the limit is ${MAX_MESSAGE_LENGTH} characters.`);
  const found = [...plainMessage(message).matchAll(new RegExp(INVITE, "giu"))];
  for (const [, bracketed, name = "", port, typed = ""] of found) {
    const secret = parseSecret(typed);
    if (!secret) continue;
    if (Number(port) < 1 || Number(port) >= 2 ** 16)
      return refuse("That invite's port must be from 1 to 65535.");
    return accept({
      side: "guest",
      address: bracketed ?? name,
      port: Number(port),
      secret,
    });
  }
  if (secretInLink(message)) return refuse(FOR_A_BROWSER);
  return refuse(
    found.length > 0
      ? "That invite's secret has a slip in it. Check each character against the one you were sent."
      : "That is no invite. An invite is written ADDRESS:PORT/SECRET, and the host's screen shows it.",
  );
}
