import type { Header } from "../../log/header.ts";
import { Replay } from "../../log/replay.ts";
import { sealText, unsealText } from "../../log/seal.ts";
import type { Place } from "../../network/addresses.ts";
import { printable } from "../../text/printable.ts";
import type { VersusHeader } from "../versus/versus.ts";

/** Where the page is served, and the token of the browser that holds the friend's seat. */
export interface Seating extends Place {
  readonly token: string;
}

/** The person here is Player1. This machine holds both fleets, as at one keyboard. */
export interface WebHeader extends VersusHeader {
  /** Its token is that of the browser which began the series, and so tells that series from any other. */
  readonly seating: Seating;
}

export function isWeb<Some extends { readonly header: Header }>(
  game: Some,
): game is Some & { readonly header: WebHeader } {
  return game.header.kind === "web";
}

/** It stands in the header, and again whenever the host has moved or another browser has taken the seat. */
export function formatSeating({ address, port, token }: Seating): string {
  return `Seat: address ${address || "*"}, port ${port}, sealed token ${sealText(token)}.`;
}

export function parseSeating(text: string): Seating | undefined {
  const [, address = "", port, sealed = ""] =
    /^Seat: address (\S+), port (\d+), sealed token (\S+)\.$/.exec(text) ?? [];
  const token = unsealText(sealed);
  const isSound = /^[\da-f]{32}$/.test(token) && Number(port) < 2 ** 16 && printable(address) === address;
  return isSound ? { address: address.replace("*", ""), port: Number(port), token } : undefined;
}

/** A replay that also follows the changes of seat. */
export class WebReplay extends Replay<WebHeader> {
  seating = this.header.seating;

  protected override effectOf(text: string): (() => void) | undefined {
    const seating = parseSeating(text);
    if (!seating) return undefined;
    return () => {
      this.seating = seating;
    };
  }
}
