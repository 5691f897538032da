import { parseName } from "../../src/play/names.ts";
import { askText } from "../menus/prompt.tsx";
import type { App } from "../runtime/app.ts";

/** Asks for the person's name, and remembers it. Nothing if they go back. */
export async function askName({
  nav,
  settingsFile,
}: Pick<App, "nav" | "settingsFile">): Promise<string | undefined> {
  const name = await askText(nav, {
    title: "Friends",
    question: "What is your name?",
    about: "Your friends see it. It is remembered, and you can change it in the options.",
    parse: parseName,
  });
  // A name that cannot be kept is only asked for again.
  if (name) await settingsFile.write({ name });
  return name;
}
