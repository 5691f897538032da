import type { Rules } from "../rules/rules.ts";
import type { Fleet, Ship } from "../rules/ship.ts";

/** A reversible encoding, three bytes a ship. It keeps a glance from spoiling the game, and no more. */
export function seal(fleet: Fleet): string {
  const bytes = fleet.flatMap(({ row, col, direction }) => [row, col, direction === "V" ? 1 : 0]);
  return Buffer.from(bytes.map(mask)).toString("base64url");
}

/** The fleet is not yet checked against the rules of placing. */
export function unseal(rules: Rules, sealed: string): Fleet | undefined {
  const bytes = Buffer.from(sealed, "base64url").map(mask);
  const fleet = rules.ships.map(({ length }, index): Ship => {
    const [row = 0, col = 0, down] = bytes.subarray(index * 3);
    return { row, col, length, direction: down ? "V" : "H" };
  });
  return seal(fleet) === sealed ? fleet : undefined;
}

/** The same for ASCII text. */
export function sealText(text: string): string {
  return Buffer.from(Buffer.from(text).map(mask)).toString("base64url");
}

export function unsealText(sealed: string): string {
  return Buffer.from(Buffer.from(sealed, "base64url").map(mask)).toString();
}

function mask(byte: number, index: number): number {
  return (byte ^ (index * 151 + 89)) & 0xff;
}
