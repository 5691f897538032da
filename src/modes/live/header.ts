import {
  formatNames,
  formatSeal,
  type Header,
  type HeaderStart,
  type Names,
  type ReadHeaderLine,
  readNames,
  readSeal,
} from "../../log/header.ts";
import { sealText, unsealText } from "../../log/seal.ts";
import { printable } from "../../text/printable.ts";

/** How one side of a live game finds the other. */
export interface Meeting {
  readonly side: "host" | "guest";
  /** The host's, for the guest. The host has the one that it listens on, which is empty for all of them. */
  readonly address: string;
  readonly port: number;
  readonly secret: string;
}

/** One side of a game on two machines. The person here is Player1, and Player2's fleet is taken on trust until the end. */
export interface LiveHeader extends Header {
  readonly kind: "live";
  readonly names: Names;
  readonly meeting: Meeting;
  /** From 1. A rematch is the next round of the same meeting. */
  readonly round: number;
  readonly salt: string;
  readonly coin: string;
}

export function isLive<Some extends { readonly header: Header }>(
  game: Some,
): game is Some & { readonly header: LiveHeader } {
  return game.header.kind === "live";
}

export function formatLiveHeader(header: LiveHeader): [string, ...string[]] {
  const { names, meeting, round, salt, coin } = header;
  const secrets = `Sealed secrets: ${sealText(`${meeting.secret} ${salt} ${coin}`)}`;
  return ["live", formatNames(names), formatLink(meeting, round), secrets, formatSeal(header, "Player1")];
}

export function parseLiveHeader(start: HeaderStart, read: ReadHeaderLine): LiveHeader {
  const names = readNames(read);
  const { round, ...link } = read("link", parseLink);
  const [, secret = "", salt = "", coin = ""] = read("secrets", (text) => {
    const secrets = unsealText(/^Sealed secrets: (\S+)$/.exec(text)?.[1] ?? "");
    return /^([\w-]+) ([\da-f]{32}) ([\da-f]{32})$/.exec(secrets) ?? undefined;
  });
  const fleets = { Player1: readSeal(read, start.rules, "Player1"), Player2: [] };
  return {
    kind: "live",
    names,
    meeting: { ...link, secret },
    round,
    salt,
    coin,
    first: undefined,
    fleets,
    ...start,
  };
}

/** It stands in the header, and again whenever the host has moved. */
export function formatLink({ side, address, port }: Meeting, round: number): string {
  return `Link: ${side}, round ${round}, address ${address || "*"}, port ${port}.`;
}

export function parseLink(text: string): (Omit<Meeting, "secret"> & { round: number }) | undefined {
  const [, side, round, address = "", port] =
    /^Link: (host|guest), round (\d+), address (\S+), port (\d+)\.$/.exec(text) ?? [];
  if (!side || Number(port) >= 2 ** 16 || printable(address) !== address) return undefined;
  return {
    side: side === "host" ? side : "guest",
    address: address.replace("*", ""),
    port: Number(port),
    round: Number(round),
  };
}
