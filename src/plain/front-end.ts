import { offeredFleet } from "../engine/levels/computer-player.ts";
import { descriptionOf } from "../log/logged-mode.ts";
import { exampleShip } from "../notation/input-errors.ts";
import { notationOf } from "../notation/notation.ts";
import { plainTyping } from "../notation/typed-cells.ts";
import { linesAfter } from "../play/chat.ts";
import {
  type Conclusion,
  type Ending,
  type FleetOrder,
  FrontEnd,
  type FrontEndOptions,
  type PlacedFleet,
  type Step,
} from "../play/flow.ts";
import type { Match } from "../play/match.ts";
import { addTypedShip } from "../play/placing.ts";
import type { Session } from "../play/session.ts";
import { PLACEMENT_MODES, type PlacementMode } from "../play/settings.ts";
import { playTurns } from "../play/turn-loop.ts";
import { cheatText } from "../review/game-text.ts";
import { gradesText } from "../review/review-text.ts";
import { boardWith } from "../rules/board.ts";
import { ownBoardView } from "../rules/game-view.ts";
import { present } from "../rules/list.ts";
import type { Fleet } from "../rules/ship.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import { capitalised } from "../text/words.ts";
import { endLines, finalBoardsLines, PlainBattle } from "./battle.ts";
import { boardLines } from "./grids.ts";

const NO_GAME = "No game was started.";

/** Lines out and lines in, for scripts and screen readers. One run plays one game, so it takes no offer at the end. */
export class PlainFrontEnd extends FrontEnd {
  readonly marks = "ascii";

  /** A `placement` that a flag has settled is not asked for. */
  constructor(
    private readonly dialogue: Dialogue,
    private readonly placement: PlacementMode | undefined,
    options: FrontEndOptions,
  ) {
    super(options);
  }

  /** It never asks, since a script relies on the order of the questions. */
  async ownName(given: string | undefined): Promise<string> {
    return given ?? this.settingsFile.all.name ?? "";
  }

  attend(session: Session): () => void {
    return attendPlainly(this.dialogue, session);
  }

  async introduce(lines: readonly string[], pause = false): Promise<boolean> {
    this.dialogue.say(...lines);
    const stays =
      !pause || this.placement !== undefined || (await this.dialogue.pause("Press Enter to start."));
    if (!stays) this.dialogue.say(NO_GAME);
    return stays;
  }

  async placeFleet(order: FleetOrder): Promise<PlacedFleet | undefined> {
    if (this.placement !== "random") await order.handOver?.();
    const placementMode = this.placement ?? (await this.askPlacement());
    const fleet =
      placementMode === "manual"
        ? await this.askFleet(order)
        : placementMode && offeredFleet(order.rules, order.seed);
    if (!fleet) this.dialogue.say(NO_GAME);
    return placementMode && fleet && { placementMode, fleet };
  }

  async battle(match: Match, conclude: Conclusion): Promise<undefined> {
    const { dialogue } = this;
    const cheat = match.resumedAt && descriptionOf(match).computer?.cheat;
    dialogue.say(...match.greeting((player) => player), ...(cheat ? [cheatText(cheat)] : []));
    this.open.add(match);
    await playTurns(this, match, new PlainBattle(dialogue, match.game.hints.length));
    if (match.status !== "over") return;
    let ending: Ending = {};
    await conclude(this, match, (part) => {
      ending = { ...ending, ...part };
    });
    match.journal.flush();
    // The result does not wait for the coach.
    dialogue.say(...finalBoardsLines(match, dialogue.brief), ...endLines(match.view));
    const { review } = match;
    await review.workOut("ending", { isWanted: () => !dialogue.wasSignalled });
    const afterwards = [
      review.explanation,
      gradesText(review),
      ending.series && `${capitalised(ending.series)}.`,
      ending.news,
      ending.finding?.text,
    ];
    dialogue.say(...present(afterwards));
  }

  step<Input, Output>(step: Step<Input, Output>, input: Input): Promise<Output> {
    return step(this.dialogue, input);
  }

  private async askPlacement(): Promise<PlacementMode | undefined> {
    for (;;) {
      const answer = await this.dialogue.ask(
        "How will you place your fleet?\n1. manual: ship by ship\n2. random\nEnter 1 or 2:",
      );
      if (answer === undefined) return undefined;
      const placement = PLACEMENT_MODES.find((name, index) =>
        [name, String(index + 1)].includes(answer.toLowerCase()),
      );
      if (placement) return placement;
      this.dialogue.say("That is not one of the choices.");
    }
  }

  private async askFleet({ rules, coords, seed, owner = "Player1" }: FleetOrder): Promise<Fleet | undefined> {
    const { dialogue } = this;
    const notation = notationOf(rules, coords);
    let fleet: Fleet = [];
    for (const [index, { name, length }] of rules.ships.entries()) {
      const { cells, directed } = exampleShip(notation, length);
      if (!dialogue.brief)
        dialogue.say(...boardLines(notation, owner, ownBoardView(rules, boardWith(fleet))));
      while (fleet.length === index) {
        const text = await dialogue.ask(
          `Place your ${name}, length ${length}, as cells (${cells}) or origin and direction (${directed}), or * for the rest at random:`,
        );
        if (text === undefined) return undefined;
        if (plainTyping(text) === "*") return offeredFleet(rules, seed, 0, fleet);
        const added = addTypedShip(rules, notation, fleet, text);
        if (added.ok) fleet = added.value;
        else dialogue.say(added.fault);
      }
    }
    return fleet;
  }
}

/** Takes `say` and `link` at any prompt, and prints what the friend says, until the function that it gives is called. */
function attendPlainly(dialogue: Dialogue, session: Session): () => void {
  let printed: string | undefined;
  dialogue.aside = (text) => {
    const said = /^say(?:\s+|$)(.*)$/is.exec(text)?.[1];
    if (said !== undefined) dialogue.say(session.say(said) ?? `You say: ${said}`);
    else if (session.renewInvite && plainTyping(text) === "link") {
      session.renewInvite();
      dialogue.say(...session.invites);
    } else return false;
    return true;
  };
  const stop = session.watch(() => {
    for (const { id, text, isOwn } of linesAfter(session.chat.lines, printed)) {
      if (!isOwn) dialogue.say(`${capitalised(session.friendName)} says: ${text}`);
      printed = id;
    }
  });
  return () => {
    stop();
    dialogue.aside = undefined;
  };
}
