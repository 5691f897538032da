import { Par } from "../../engine/levels/mean-shots.ts";
import { leavingOneWorker } from "../../engine/task-runner.ts";
import { timestamp } from "../../log/header.ts";
import { formatMemo } from "../../log/memos.ts";
import { type Challenge, formatChallenge } from "../../notation/challenge-code.ts";
import { notationOf } from "../../notation/notation.ts";
import { boardLines } from "../../plain/grids.ts";
import type { Flow, Step } from "../../play/flow.ts";
import { freshGameId } from "../../play/fresh-names.ts";
import type { BoardChoices, Settings } from "../../play/settings.ts";
import { OWN_BOARD } from "../../review/game-text.ts";
import { boardWith } from "../../rules/board.ts";
import { ownBoardView } from "../../rules/game-view.ts";
import { Journal } from "../../store/journal.ts";
import { challengeLines } from "./sharing.ts";

/** A fleet that the person has hidden for a friend. Its par may still be on its way. */
export interface MadeChallenge extends Challenge, Pick<Settings, "coords"> {
  readonly par: Par;
  readonly found: Promise<void>;
}

export const SHOW_CHALLENGE: Step<MadeChallenge> = async (dialogue, { rules, coords, fleet }) => {
  const board = boardLines(notationOf(rules, coords), "Player1", ownBoardView(rules, boardWith(fleet)));
  dialogue.say(...(dialogue.brief ? [] : board), "Send a friend these two lines:");
};

export function makeChallenge({ rules, coords, placementMode }: BoardChoices & Partial<Settings>): Flow {
  return async (front) => {
    await front.introduce(["Hide a fleet for a friend to find."]);
    const placed = await front.placeFleet({
      rules,
      coords,
      placementMode,
      seed: front.seed.value,
      title: "Challenge a friend",
      board: OWN_BOARD,
      next: "get its code",
    });
    if (!placed) return undefined;
    const { fleet } = placed;
    const [code, par] = [formatChallenge({ rules, fleet }), new Par(rules, fleet)];
    front.seed.take();
    // The memo keeps the person's own fleet from setting them a record. A challenge needs no log, so a failed write is let go.
    if (!front.log.place.away)
      new Journal(front.log.file, freshGameId()).append([
        formatMemo({ type: "challenge", time: timestamp(front.now()), code }),
      ]);
    const found = par.find(leavingOneWorker(front.tasks));
    front.open.leaveInShell(code, () => found.then(() => challengeLines(rules, fleet, par.value)));
    await front.step(SHOW_CHALLENGE, { rules, coords, fleet, par, found });
    return undefined;
  };
}
