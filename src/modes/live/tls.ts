import { connect, createServer, type TLSSocket } from "node:tls";
import { type Door, openDoor } from "../../network/door.ts";
import type { Result } from "../../rules/result.ts";
import { errorCode } from "../../store/files.ts";
import type { Meeting } from "./header.ts";

// Node's own TLS, keyed by the invite's secret. Only someone who holds that gets a socket from here.

const TLS = { minVersion: "TLSv1.3", ciphers: "TLS_AES_128_GCM_SHA256" } as const;
const HANDSHAKE_MS = 7000;

export async function listen(
  meeting: Meeting,
  admit: (socket: TLSSocket) => void,
): Promise<Result<Door, string>> {
  const pskCallback = (): Buffer => Buffer.from(meeting.secret);
  const server = createServer({ ...TLS, handshakeTimeout: HANDSHAKE_MS, pskCallback });
  server.on("tlsClientError", (_, socket) => socket.destroy());
  const door = await openDoor(server, meeting);
  server.on("secureConnection", (socket) => {
    if (door.ok) door.value.admit(socket);
    admit(socket);
  });
  return door;
}

export type DialFault =
  "refused" | "unknown" | "unreachable" | "silent" | "wrong secret" | "stranger" | "closed";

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
  if (code === "EHOSTUNREACH" || code === "ENETUNREACH") return "unreachable";
  if (code === "ECONNRESET" || code === "EPIPE") return "closed";
  // A host with another secret cannot check the handshake's binder, and says so in one of these alerts.
  if (/ALERT_(?:DECRYPT_ERROR|ILLEGAL_PARAMETER)/.test(code ?? "")) return "wrong secret";
  return code && /^E(?!RR_|PROTO)[A-Z]+$/.test(code) ? "silent" : "stranger";
}
