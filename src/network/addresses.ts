import { networkInterfaces } from "node:os";

/** Where a host listens, or is found. A host that listens on all of its addresses has an empty one. */
export interface Place {
  readonly address: string;
  readonly port: number;
}

/** What a host may be told. `url` is where a tunnel or proxy shows its page. */
export interface Hosting extends Partial<Place> {
  readonly url?: string;
}

/** Where a host listens unless told otherwise: on every address, and on a port that no well-known service has. */
export const DEFAULT_HOSTING: Place = { address: "", port: 24817 };

const LOOPBACK = "127.0.0.1";

export function addressText({ address, port }: Place): string {
  return `${address.includes(":") ? `[${address}]` : address}:${port}`;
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
        "This machine's address cannot be looked up. Put it into the invite yourself, or give it with --bind.",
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
    return {
      addresses: [LOOPBACK],
      warning: "This machine is on no network, so the invite works only here.",
    };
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
