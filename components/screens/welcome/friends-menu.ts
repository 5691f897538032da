import type { Settings } from "../../../src/app/common/settings.ts";
import { parseInvite } from "../../../src/app/live/invite.ts";
import { sharedBoard } from "../../../src/app/play/shared-board.ts";
import { parseNames, UNNAMED } from "../../../src/app/play/versus.ts";
import { accept, type Result, refuse } from "../../../src/core/result.ts";
import { nameFault } from "../../../src/log/header.ts";
import type { MenuItem } from "../../input/menu-state.ts";
import type { Routes } from "../../runtime/routes.ts";
import type { Scene } from "../../runtime/scene.ts";
import { choiceScene } from "../choice/ChoiceScene.tsx";
import { type Prompt, PromptScene } from "../prompt/PromptScene.tsx";

export function friendsMenu(routes: Routes, settings: Settings, back: () => void): Scene {
  const ask = <Value>(
    words: Pick<Prompt, "title" | "question" | "about">,
    parse: (text: string) => Result<Value, string>,
    use: (value: Value) => void,
  ): void => {
    const submit = (text: string): string | undefined => {
      const parsed = parse(text);
      if (parsed.ok) use(parsed.value);
      return parsed.ok || text === "" ? undefined : parsed.fault;
    };
    routes.show(new PromptScene({ ...words, submit, back: () => routes.show(scene) }));
  };
  const askName = (use: (name: string) => void): void =>
    ask(
      {
        title: "Live game",
        question: "What is your name?",
        about: "Your friend sees it. Enter alone goes on without one.",
      },
      (text) => {
        const fault = nameFault(text);
        return fault ? refuse(fault) : accept(text);
      },
      use,
    );
  /** An invite is taken in either place, and so is a code: nobody should have to know which they were sent. */
  const askMessage = (title: string, about: string, expectsInvite: boolean): void =>
    ask<() => void>(
      { title, question: "What did your friend send?", about },
      (text) => {
        const [meeting, board] = [
          parseInvite(text),
          sharedBoard(text, routes.services.now(), settings.coords),
        ];
        if (meeting.ok) return accept(() => askName((name) => routes.join(settings, name, meeting.value)));
        if (board.ok) return accept(() => routes.playSolo(board.value));
        return expectsInvite ? meeting : board;
      },
      (go) => go(),
    );

  const items: MenuItem[] = [
    {
      hotkey: "v",
      label: "Versus",
      detail: "Two of you at this keyboard",
      choose: () =>
        ask(
          {
            title: "One keyboard",
            question: "Who is playing?",
            about: "Two names, with a comma between them. Enter alone goes on without.",
          },
          (text) => (text ? parseNames(text) : accept(UNNAMED)),
          (names) => routes.versus(settings, names),
        ),
    },
    {
      hotkey: "h",
      label: "Host",
      detail: "Play live on two machines: get a line to send",
      choose: () => askName((name) => routes.host(settings, name)),
    },
    {
      hotkey: "j",
      label: "Join",
      detail: "Paste the line that a host has sent",
      choose: () => askMessage("Join", "Paste the host's line, or the whole message.", true),
    },
    {
      startsGroup: true,
      hotkey: "c",
      label: "Challenge",
      detail: "Hide a fleet, and get a code to send",
      choose: () => routes.challenge(settings),
    },
    {
      hotkey: "p",
      label: "Play a code",
      detail: "Sink the fleet that a friend has hidden",
      choose: () =>
        askMessage(
          "Play a code",
          "Type the code, or paste the whole message. A shared daily or seed works too.",
          false,
        ),
    },
  ];
  const scene = choiceScene(routes, { title: "Friends", question: "How will you play?", items, back });
  return scene;
}
