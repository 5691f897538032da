import { networkInterfaces } from "node:os";
import { formatCode, parseCode } from "../../core/frozen/challenge-code.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import type { Meeting } from "../../log/header.ts";
import { plainMessage } from "../../text/printable.ts";
import { shellWord } from "../common/log-file.ts";
import { MAX_MESSAGE_LENGTH } from "../common/settings.ts";

/** 85 bits. Whoever overhears a handshake can try secrets at leisure, so it is well over the 60 that would do online. */
const SECRET_DIGITS = 17;
/** With its check digits. */
const SECRET_LENGTH = 20;
const INVITE = /(?:\[([\da-f:.]{2,45}(?:%\w+)?)\]|([\w.-]{1,253})):(\d{1,5})\/((?:[\s-]*[a-z\d]){1,20})/gi;

export function freshSecret(): string {
  return formatCode([...crypto.getRandomValues(new Uint8Array(SECRET_DIGITS))].map((byte) => byte % 32));
}

/** 128 bits, for a salt, a coin, or the seed of a fleet that the other side must not be able to guess. */
export function freshToken(): string {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(16))).toString("hex");
}

export function addressText({ address, port }: Pick<Meeting, "address" | "port">): string {
  return `${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/** The line that a host sends. */
export function inviteCommand({ address, port, secret }: Meeting): string {
  const reachable = ["", "0.0.0.0", "::"].includes(address) ? homeAddress() : address;
  return `battleship join ${shellWord(`${addressText({ address: reachable, port })}/${secret}`)}`;
}

/** Routers at home mostly hand out 192.168 and 10. Containers and virtual machines mostly take 172. */
export function homeAddress(interfaces = networkInterfaces()): string {
  const addresses = Object.values(interfaces)
    .flatMap((each = []) => each.filter(({ family, internal }) => family === "IPv4" && !internal))
    .map(({ address }) => address);
  const likeliest = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/].flatMap((range) =>
    addresses.filter((address) => range.test(address)),
  );
  return likeliest[0] ?? "127.0.0.1";
}

/** Finds an invite wherever it stands in a message. */
export function parseInvite(message: string): Result<Meeting, string> {
  if ([...message].length > MAX_MESSAGE_LENGTH)
    return refuse(`That message is too long: the limit is ${MAX_MESSAGE_LENGTH} characters.`);
  const found = [...plainMessage(message).matchAll(INVITE)];
  for (const [, bracketed, name = "", port, typed = ""] of found) {
    const text = typed.replace(/[\s-]/g, "").toUpperCase();
    const digits = text.length === SECRET_LENGTH ? parseCode(text) : undefined;
    if (!digits) continue;
    if (Number(port) < 1 || Number(port) >= 2 ** 16)
      return refuse("That invite's port must be from 1 to 65535.");
    return accept({
      side: "guest",
      address: bracketed ?? name,
      port: Number(port),
      secret: formatCode(digits),
    });
  }
  return refuse(
    found.length > 0
      ? "That invite's secret has a slip in it. Check each character against the one you were sent."
      : "That is no invite. An invite is written ADDRESS:PORT/SECRET, and the host's screen shows it.",
  );
}
