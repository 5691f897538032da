import { networkInterfaces } from "node:os";
import { formatCode, parseCode } from "../../notation/challenge-code.ts";
import { MAX_MESSAGE_LENGTH } from "../../notation/input-errors.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { plainMessage } from "../../text/printable.ts";
import { shellWord } from "../../text/shell.ts";
import type { Meeting } from "./header.ts";

/** 85 bits. Whoever overhears a handshake can try secrets at leisure, so it is well over the 60 that would do online. */
const SECRET_DIGITS = 17;
/** With its check digits. */
const SECRET_LENGTH = 20;
const LOOPBACK = "127.0.0.1";
/** A host's name can be in any script. Unicode's tables are loaded only when an invite is read. */
const INVITE = String.raw`(?:\[([\da-f:.]{2,45}(?:%[\w.-]+)?)\]|([\p{L}\p{M}\d_.-]{1,253})):(\d{1,5})/((?:[\s-]*[a-z\d]){1,20})`;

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
export function inviteCommand(meeting: Meeting): string {
  return `battleship join ${shellWord(`${addressText(meeting)}/${meeting.secret}`)}`;
}

/** Adapters of virtual machines, containers and VPNs, by their names and by their makers' hardware addresses. */
const VIRTUAL_NAME =
  /^(?:vbox|virbr|vmnet|docker|br-[\da-f]{6}|veth|lx[cd]br|podman|cni|bridge\d|u?tun|tap|wg|ppp|ipsec|tailscale|zt)|virtual|vmware|vpn|wireguard|zerotier/i;
const VIRTUAL_MAC = /^(?:0a:00:27|00:50:56:c0|00:00:00:00:00:00)/;

/** The addresses at which a friend may reach a host that listens on `bound`, the likeliest first, and a warning if none looks right. */
export function reachableAt(
  bound: string,
  interfaces = networkInterfaces,
  env = process.env,
): { addresses: string[]; warning?: string } {
  if (!["", "0.0.0.0", "::"].includes(bound)) return { addresses: [bound] };
  let adapters: ReturnType<typeof networkInterfaces>;
  try {
    adapters = interfaces();
  } catch {
    return {
      addresses: [LOOPBACK],
      warning:
        "This machine's address cannot be looked up. Put it into the line yourself, or give it with --bind.",
    };
  }
  const found = Object.entries(adapters)
    .flatMap(([name, each = []]) =>
      each.map((info) => ({ isVirtual: VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(info.mac), ...info })),
    )
    .filter(
      ({ internal, address, family }) =>
        !internal && !/^(?:169\.254\.|fe80:)/.test(address) && (family === "IPv4" || bound !== "0.0.0.0"),
    );
  // Routers at home mostly hand out 192.168 and 10.
  const rank = ({ isVirtual, family, address }: (typeof found)[number]): number =>
    4 * Number(isVirtual) + 2 * Number(family === "IPv6") + Number(!/^(?:192\.168|10)\./.test(address));
  const [best] = found.sort((a, b) => rank(a) - rank(b));
  if (!best)
    return { addresses: [LOOPBACK], warning: "This machine is on no network, so the line works only here." };
  const addresses = found.map(({ address }) => address);
  if (env.WSL_DISTRO_NAME && /^172\.(?:1[6-9]|2\d|3[01])\./.test(best.address))
    return {
      addresses,
      warning:
        "No other machine can reach this address of WSL. Host from Windows, or turn on mirrored networking.",
    };
  return best.isVirtual
    ? {
        addresses,
        warning: "This is the address of a VPN or a virtual machine, which a friend may not reach.",
      }
    : { addresses };
}

/** Finds an invite wherever it stands in a message. */
export function parseInvite(message: string): Result<Meeting, string> {
  if ([...message].length > MAX_MESSAGE_LENGTH)
    return refuse(`That message is too long: the limit is ${MAX_MESSAGE_LENGTH} characters.`);
  const found = [...plainMessage(message).matchAll(new RegExp(INVITE, "giu"))];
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

/** Where a host listens unless told otherwise: on every address, and on a port that no well-known service has. */
export const DEFAULT_HOSTING: Pick<Meeting, "address" | "port"> = { address: "", port: 24817 };
