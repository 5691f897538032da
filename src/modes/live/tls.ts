import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { connect, createServer, type TLSSocket } from "node:tls";
import { errorCode } from "../../store/files.ts";
import type { Meeting } from "./header.ts";

// Node's own TLS, keyed by the invite's secret. Only someone who holds that gets a socket from here.

export interface Door {
  readonly port: number;
  close(): void;
}

const TLS = { minVersion: "TLSv1.3", ciphers: "TLS_AES_128_GCM_SHA256" } as const;
const HANDSHAKE_MS = 7000;
/** Past this many connections that have yet to show the secret, the oldest is dropped. */
const MOST_STRANGERS = 64;

/** It throws the system's error if it cannot listen. */
export async function listen(
  { address, port, secret }: Meeting,
  admit: (socket: TLSSocket) => void,
): Promise<Door> {
  const server = createServer({
    ...TLS,
    handshakeTimeout: HANDSHAKE_MS,
    pskCallback: () => Buffer.from(secret),
  });
  const strangers = new Map<string, Socket>();
  const nameOf = ({ remoteAddress, remotePort }: Socket): string => `${remoteAddress} ${remotePort}`;
  server.on("connection", (socket: Socket) => {
    const name = nameOf(socket);
    strangers.set(name, socket);
    socket.on("close", () => strangers.get(name) === socket && strangers.delete(name));
    for (const [oldest, waiting] of [...strangers].slice(0, -MOST_STRANGERS)) {
      strangers.delete(oldest);
      waiting.destroy();
    }
  });
  server.on("secureConnection", (socket) => {
    strangers.delete(nameOf(socket));
    admit(socket);
  });
  server.on("tlsClientError", (_, socket) => socket.destroy());
  await once(server.listen({ port, ...(address && { host: address }) }), "listening");
  // A connection that cannot be accepted is that connection's loss alone.
  server.on("error", () => undefined);
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const socket of strangers.values()) socket.destroy();
    },
  };
}

export type DialFault = "refused" | "unknown" | "silent" | "wrong secret" | "stranger" | "closed";

/** Gives the socket at once, so that it can be given up. `done` is told when it is safe to use, or why it never will be. */
export function dial({ address, port, secret }: Meeting, done: (fault?: DialFault) => void): TLSSocket {
  const socket = connect({
    ...TLS,
    host: address,
    port,
    pskCallback: () => ({ psk: Buffer.from(secret), identity: "battleship" }),
    // A server that shows a certificate has not shown the secret, whoever vouches for it.
    rejectUnauthorized: true,
    checkServerIdentity: (_, certificate) => (certificate.raw ? new Error("a certificate") : undefined),
  });
  const timer = setTimeout(() => settle("silent"), HANDSHAKE_MS).unref();
  let settled = false;
  const settle = (fault?: DialFault): void => {
    if (settled) return;
    settled = true;
    clearTimeout(timer);
    if (fault) socket.destroy();
    done(fault);
  };
  socket.on("secureConnect", () => settle());
  socket.on("error", (error) => settle(faultOf(errorCode(error))));
  socket.on("close", () => settle("closed"));
  return socket;
}

function faultOf(code: string | undefined): DialFault {
  if (code === "ECONNREFUSED") return "refused";
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "unknown";
  if (code === "ECONNRESET" || code === "EPIPE") return "closed";
  // A host with another secret cannot check the handshake's binder, and says so in one of these alerts.
  if (/ALERT_(?:DECRYPT_ERROR|ILLEGAL_PARAMETER)/.test(code ?? "")) return "wrong secret";
  return code && /^E(?!RR_|PROTO)[A-Z]+$/.test(code) ? "silent" : "stranger";
}
