import { once } from "node:events";
import type { AddressInfo, Server, Socket } from "node:net";
import { accept, type Result, refuse } from "../rules/result.ts";
import { causeOf, errorCode } from "../store/files.ts";
import { quoted } from "../text/printable.ts";
import { type Place, reachableAt } from "./addresses.ts";

/** A server that is listening for a friend. */
export interface Door {
  readonly port: number;
  /** Where a friend may reach it, the likeliest first. */
  readonly addresses: readonly string[];
  /** What the host should know about those. */
  readonly notice: string | undefined;
  /** This connection has shown that it is the friend's, so it may stay. */
  admit(socket: Socket): void;
  /** Stops listening, and drops every stranger. */
  close(): void;
}

/** Connections that have not been admitted. Past the most, the oldest is dropped. */
const STRANGERS = { most: 64, ms: 10_000 };

/** A port that cannot be had gives way to any free one. */
export async function openDoor(server: Server, { address, port }: Place): Promise<Result<Door, string>> {
  try {
    await once(server.listen({ port, ...(address && { host: address }) }), "listening");
  } catch (error) {
    const code = errorCode(error) ?? "";
    if (port === 0 || !["EADDRINUSE", "EACCES"].includes(code)) {
      const cause = ["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code)
        ? "it is no address of this machine. Name another with --bind"
        : causeOf(error);
      return refuse(`Cannot host on ${quoted(address || "this machine")}: ${cause}.`);
    }
    const door = await openDoor(server, { address, port: 0 });
    const moved = `Port ${port} is ${code === "EACCES" ? "not allowed" : "in use"}, so the invite has another.`;
    return door.ok ? accept({ ...door.value, notice: `${moved} ${door.value.notice ?? ""}`.trim() }) : door;
  }
  // A connection that cannot be accepted is that connection's loss alone.
  server.on("error", () => undefined);
  const { addresses, warning } = reachableAt(address);
  return accept({
    port: (server.address() as AddressInfo).port,
    addresses,
    notice: warning,
    ...guard(server),
  });
}

function guard(server: Server): Pick<Door, "admit" | "close"> {
  const strangers = new Map<string, { socket: Socket; timer: NodeJS.Timeout }>();
  // TLS wraps a socket in another, so a connection is known by its far end.
  const nameOf = ({ remoteAddress, remotePort }: Socket): string => `${remoteAddress} ${remotePort}`;
  const forget = (name: string): void => {
    clearTimeout(strangers.get(name)?.timer);
    strangers.delete(name);
  };
  const drop = (name: string): void => {
    strangers.get(name)?.socket.destroy();
    forget(name);
  };
  server.on("connection", (socket) => {
    const name = nameOf(socket);
    drop(name);
    strangers.set(name, { socket, timer: setTimeout(drop, STRANGERS.ms, name) });
    socket.on("close", () => strangers.get(name)?.socket === socket && forget(name));
    [...strangers.keys()].slice(0, -STRANGERS.most).forEach(drop);
  });
  return {
    admit: (socket) => forget(nameOf(socket)),
    close() {
      server.close();
      [...strangers.keys()].forEach(drop);
    },
  };
}
