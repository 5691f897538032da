import { formatCode } from "../notation/challenge-code.ts";

/** 85 bits. Whoever overhears a handshake can try secrets at leisure, so it is well over the 60 that would do online. */
const SECRET_DIGITS = 17;

export function freshSecret(): string {
  return formatCode([...crypto.getRandomValues(new Uint8Array(SECRET_DIGITS))].map((byte) => byte % 32));
}

/** 128 bits, for a salt, a coin, or the seed of a fleet that the other side must not be able to guess. */
export function freshToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}
