import type { Placement } from "../../rules/placements.ts";

/** How a cell stands to the smallest sets of shots that are sure to find a ship of two cells. */
export const IN_NO_COVER = 0;
export const IN_SOME_COVER = 1;
export const IN_EVERY_COVER = 2;

const UNPAIRED = -1;

/**
 * Placements of two cells are the edges of a bipartite graph, and shots that meet them all are a vertex
 * cover. A largest matching shows which cells the smallest covers use (Dulmage and Mendelsohn). Unlike
 * one parity for the whole board, it lets each pocket of open water take the parity that suits it.
 */
export function coverRanks(cellCount: number, placements: readonly Placement[]): Uint8Array {
  const neighbours = Array.from({ length: cellCount }, (): number[] => []);
  for (const { cells } of placements) {
    const [a, b] = cells as [number, number];
    neighbours[a]?.push(b);
    neighbours[b]?.push(a);
  }
  const partners = largestMatching(neighbours);
  const ranks = new Uint8Array(cellCount).fill(IN_SOME_COVER);
  // A smallest cover takes one cell of each pair and no other, so all beside a cell left out is in.
  const leftOut = [...partners.keys()].filter((cell) => partners[cell] === UNPAIRED);
  for (const cell of leftOut) {
    ranks[cell] = IN_NO_COVER;
    for (const other of neighbours[cell] as number[]) {
      if (ranks[other] === IN_EVERY_COVER) continue;
      ranks[other] = IN_EVERY_COVER;
      leftOut.push(partners[other] as number);
    }
  }
  return ranks;
}

/** For each cell its partner, found by augmenting paths. */
function largestMatching(neighbours: readonly (readonly number[])[]): Int32Array {
  const partners = new Int32Array(neighbours.length).fill(UNPAIRED);
  const lastVisit = new Int32Array(neighbours.length).fill(-1);
  const pairUp = (cell: number, search: number): boolean => {
    const others = neighbours[cell] as readonly number[];
    const canMoveOver = (other: number): boolean => {
      if (lastVisit[other] === search) return false;
      lastVisit[other] = search;
      return pairUp(partners[other] as number, search);
    };
    const partner = others.find((other) => partners[other] === UNPAIRED) ?? others.find(canMoveOver);
    if (partner === undefined) return false;
    partners[cell] = partner;
    partners[partner] = cell;
    return true;
  };
  for (let cell = 0; cell < neighbours.length; cell++) if (partners[cell] === UNPAIRED) pairUp(cell, cell);
  return partners;
}
