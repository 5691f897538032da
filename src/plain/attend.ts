import { plainTyping } from "../notation/typed-cells.ts";
import type { ChatLine } from "../play/chat.ts";
import type { Session } from "../play/session.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import { capitalised } from "../text/words.ts";

/** Takes `say` and `link` at any prompt, and prints what the friend says, until the function that it gives is called. */
export function attendPlainly(dialogue: Dialogue, session: Session): () => void {
  let heard: ChatLine | undefined;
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
    const { latest } = session.voices.friend;
    if (latest && latest !== heard) dialogue.say(`${capitalised(session.friendName)} says: ${latest.text}`);
    heard = latest;
  });
  return () => {
    stop();
    dialogue.aside = undefined;
  };
}
