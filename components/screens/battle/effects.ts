import { opponentOf, type Volley } from "../../../src/core/game.ts";
import type { GameView } from "../../../src/core/game-view.ts";
import { shipCells } from "../../../src/core/ship.ts";
import type { Routes } from "../../routes.ts";
import type { Tone } from "../../theme.ts";
import type { Flash } from "../../widgets/tiles.ts";

const FRAME_MS = 90;
const HIT: readonly Tone[] = ["flash", "glow"];
const SINKING: readonly Tone[] = ["flash", "glow", "flash", "glow", "hit"];

/** Plays out hits and sinkings beside the game, which never waits for them. */
export class Effects {
  private running: (Omit<Flash, "tone"> & { readonly tones: readonly Tone[] })[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly host: Pick<Routes, "motion" | "refresh">) {}

  get flashes(): Flash[] {
    return this.running.flatMap(({ owner, cells, tones }) =>
      tones.slice(0, 1).map((tone) => ({ owner, cells, tone })),
    );
  }

  start(game: GameView, { player, shots }: Volley): void {
    if (!this.host.motion) return;
    const { ships } = game.boards[opponentOf(player)];
    for (const { cell, hit, sunk } of shots) {
      const wreck = sunk === undefined ? undefined : ships[sunk]?.ship;
      if (hit)
        this.running.push({
          owner: opponentOf(player),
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
        .map((flash) => ({ ...flash, tones: flash.tones.slice(1) }));
      this.host.refresh();
      this.keepTime();
    }, FRAME_MS).unref();
  }
}
