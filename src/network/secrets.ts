import { formatCode, parseCode } from "../notation/challenge-code.ts";

/** 85 bits. Whoever overhears a handshake can try secrets at leisure, so it is well over the 60 that would do online. */
const SECRET_DIGITS = 17;
/** With its check digits. */
const SECRET_LENGTH = 20;

export function freshSecret(): string {
  return formatCode([...crypto.getRandomValues(new Uint8Array(SECRET_DIGITS))].map((byte) => byte % 32));
}

/** A secret however it was typed or passed on, with whatever follows it. Nothing if it is cut short or has a slip. */
export function parseSecret(text: string): string | undefined {
  const code = text
    .toUpperCase()
    .replace(/[^A-Z\d]/g, "")
    .slice(0, SECRET_LENGTH);
  const digits = parseCode(code);
  return digits?.length === SECRET_DIGITS ? formatCode(digits) : undefined;
}

export const FOR_A_BROWSER = "That link is for a browser. Open it there, on a phone or on this machine.";

/** The secret of a link to a friend's page, wherever that stands in a message. A browser may have escaped its hyphens. */
export function secretInLink(message: string): string | undefined {
  return parseSecret(/:\/\/[^\s#]+#(\S+)/.exec(message)?.[1]?.replace(/%[\da-f]{2}/gi, "") ?? "");
}

/** 128 bits, for a salt, a coin, or the seed of a fleet that the other side must not be able to guess. */
export function freshToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}
