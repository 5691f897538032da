import { type Game, rival, type Volley, viewFor } from "../../src/core/game.ts";
import { shipCells } from "../../src/core/ship.ts";
import type { Director } from "../stage/scene.ts";
import type { Tone } from "../theme.ts";
import type { Blast } from "../widgets/tiles.ts";

const FRAME_MS = 90;
const HIT: readonly Tone[] = ["flash", "glow"];
const SINKING: readonly Tone[] = ["flash", "glow", "flash", "glow", "hit"];

/** Plays out hits and sinkings beside the game, which never waits for them. */
export class Effects {
  private running: (Omit<Blast, "tone"> & { readonly tones: readonly Tone[] })[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly director: Director) {}

  get blasts(): Blast[] {
    return this.running.flatMap(({ owner, cells, tones }) =>
      tones.slice(0, 1).map((tone) => ({ owner, cells, tone })),
    );
  }

  start(game: Game, { player, shots }: Volley): void {
    if (!this.director.motion) return;
    const { wrecks } = viewFor(game, player);
    for (const { cell, hit, sunk } of shots) {
      const wreck = sunk === undefined ? undefined : wrecks[sunk];
      if (hit)
        this.running.push({
          owner: rival(player),
          cells: wreck ? shipCells(wreck) : [cell],
          tones: wreck ? SINKING : HIT,
        });
    }
    this.keepTime();
  }

  private keepTime(): void {
    if (this.timer || this.running.length === 0) return;
    this.timer = setTimeout(() => {
      this.timer = undefined;
      this.running = this.running
        .filter(({ tones }) => tones.length > 1)
        .map((blast) => ({ ...blast, tones: blast.tones.slice(1) }));
      this.director.refresh();
      this.keepTime();
    }, FRAME_MS).unref();
  }
}
