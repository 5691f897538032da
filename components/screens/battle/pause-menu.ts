import { playerName } from "../../../src/app/common/messages.ts";
import type { Command } from "../../../src/app/play/commands.ts";
import type { MatchView } from "../../../src/app/play/match-view.ts";
import { isSolo, sharesScreen } from "../../../src/core/game.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { choiceScene, confirmScene } from "../choice/ChoiceScene.tsx";

interface PauseActions {
  back(): void;
  hint(): void;
  /** Goes back to the battle, and gives it this command. */
  send(command: Command): void;
}

export function pauseMenu(
  routes: Routes,
  { game, chosen, logFailure }: MatchView,
  { back, send, hint }: PauseActions,
): Scene {
  const saved = logFailure
    ? "The log lacks the latest moves"
    : chosen.length > 0
      ? "The game is saved, but not this half-chosen salvo"
      : "The game is saved, and can be resumed";
  const resign = (): void =>
    routes.show(
      confirmScene(
        routes,
        sharesScreen(game) ? `${playerName(game, game.viewer)}, resign this game?` : "Resign this game?",
        () => send({ kind: "resign" }),
        back,
      ),
    );
  const items = [
    { hotkey: "c", label: "Continue", choose: back },
    {
      hotkey: "!",
      label: "Hint",
      detail: "The best cell, and why. Marks the game as assisted",
      choose: hint,
    },
    {
      hotkey: "x",
      label: "Resign",
      detail: isSolo(game) ? "Give up, and see the fleet" : "Lose the game, and see the hidden fleet",
      choose: resign,
    },
    { hotkey: "m", label: "Main menu", detail: saved, choose: () => routes.welcome() },
    { hotkey: "q", label: "Quit", detail: saved, choose: () => routes.quit() },
  ];
  return choiceScene(routes, { title: "Paused", question: "What now?", items, back });
}
