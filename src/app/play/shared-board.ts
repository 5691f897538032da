import {
  type Challenge,
  formatChallenge,
  MAX_CODE_LENGTH,
  parseChallenge,
} from "../../core/frozen/challenge-code.ts";
import type { Coords } from "../../core/notation.ts";
import { accept, type Result, refuse } from "../../core/result.ts";
import { STANDARD_RULES } from "../../core/rules.ts";
import { plainMessage } from "../../text/printable.ts";
import { dateFault, localDate } from "../common/dates.ts";
import { MAX_MESSAGE_LENGTH } from "../common/settings.ts";
import { dailyChoice, type SoloChoice } from "../frozen/solo-board.ts";

/** The board that a friend's message names: by a code, or by the lines that share a daily or a seed. */
export function sharedBoard(message: string, now: Date, coords: Coords): Result<SoloChoice, string> {
  if ([...message].length > MAX_MESSAGE_LENGTH)
    return refuse(`That message is too long: the limit is ${MAX_MESSAGE_LENGTH} characters.`);
  const text = plainMessage(message);
  const date = /\bdaily\s+(?:-+\s*date[\s=]+)?(\d{4}-\d\d-\d\d)/i.exec(text)?.[1];
  const seed = /\bsolo\s+-+\s*seed[\s=]+(\w[\w-]{0,39})(?![\w-])/i.exec(text)?.[1];
  const whole = parseChallenge(text);
  const challenge = whole.ok ? whole.value : challengeIn(text);
  if (challenge)
    return accept({
      board: { kind: "challenge", code: formatChallenge(challenge) },
      rules: challenge.rules,
      coords,
    });
  if (seed) return accept({ board: { kind: "solo", seed }, rules: STANDARD_RULES, coords });
  if (date) {
    const fault = dateFault(date, now);
    return fault ? refuse(fault) : accept(dailyChoice(date, localDate(now), coords));
  }
  const isProse = text.length > MAX_CODE_LENGTH && /\s/.test(text.trim());
  return refuse(isProse || whole.ok ? "That message holds no code, or one with a slip in it." : whole.fault);
}

/** Tries each run of words, since a code may be written in groups. Its check digits tell it from prose. */
function challengeIn(text: string): Challenge | undefined {
  const words = text.match(/[a-z\d]+/gi) ?? [];
  for (const [start, first] of words.entries()) {
    if (!/^[bc]/i.test(first)) continue;
    for (let end = start, run = ""; end < words.length && run.length < MAX_CODE_LENGTH; end++) {
      run += words[end];
      const challenge = parseChallenge(run);
      if (challenge.ok) return challenge.value;
    }
  }
  return undefined;
}
