import { dateFault, localDate } from "../../app/common/dates.ts";
import { freshSeed } from "../../app/common/fresh-names.ts";
import { DEFAULT_SETTINGS } from "../../app/common/settings.ts";
import { dailyChoice, type SoloChoice } from "../../app/frozen/solo-board.ts";
import { findDaily } from "../../app/games/find-daily.ts";
import { recentGames } from "../../app/games/recent-games.ts";
import { sharedBoard } from "../../app/play/shared-board.ts";
import { startSolo } from "../../app/play/start.ts";
import type { Coords } from "../../core/notation.ts";
import { presetCoords } from "../../core/presets.ts";
import { accept } from "../../core/result.ts";
import { STANDARD_RULES } from "../../core/rules.ts";
import { quoted } from "../../text/printable.ts";
import { logFrom, rulesFrom, type SoloFlags, settingsFrom } from "../flags.ts";
import { Failure, type Host, WRONG_USAGE } from "../host.ts";
import { makeChallenge } from "../plain/setup.ts";
import { playMatch, searchLog, showScreens, talkPlainly, wantsPlain } from "./front-end.ts";

export async function solo(host: Host, code: readonly string[], flags: SoloFlags): Promise<void> {
  const rules = rulesFrom(flags);
  const coords = coordsFrom(host, flags);
  if (code.length > 0 && (rules || flags.seed !== undefined))
    throw new Failure(
      `${quoted(code.join(" "))} is read as a code, which takes no --seed or rule flags. A seed with spaces needs quotes.`,
      WRONG_USAGE,
    );
  const choice =
    code.length > 0
      ? sharedBoard(code.join(" "), host.now(), coords)
      : accept<SoloChoice>({
          board: { kind: "solo", seed: flags.seed ?? freshSeed() },
          rules: rules ?? STANDARD_RULES,
          coords,
        });
  if (!choice.ok) throw new Failure(choice.fault, WRONG_USAGE);
  await playMatch(host, flags, (services) => startSolo(services, choice.value));
}

export async function daily(host: Host, flags: SoloFlags): Promise<void> {
  const today = localDate(host.now());
  const { date = today } = flags;
  const fault = dateFault(date, host.now());
  if (fault) throw new Failure(fault, WRONG_USAGE);
  await playMatch(host, flags, (services) => {
    const search = searchLog(host, flags, (log, onGame) => findDaily(log.path, date, onGame));
    return startSolo(services, dailyChoice(date, today, coordsFrom(host, flags)), search);
  });
}

export async function challenge(host: Host, flags: SoloFlags): Promise<void> {
  const given = settingsFrom(flags);
  const seed = flags.seed ?? freshSeed();
  if (!wantsPlain(host, flags))
    return showScreens(host, flags, () => ({ kind: "challenge", given, seed: flags.seed }));
  await talkPlainly(host, flags, (dialogue, services) => makeChallenge(dialogue, services, given, seed));
}

/** The screens remember the choice. Plain mode never does, so that a script reads the same cells every time. */
function coordsFrom(host: Host, flags: SoloFlags): Coords {
  const remembered = wantsPlain(host, flags)
    ? DEFAULT_SETTINGS
    : recentGames(logFrom(host, flags).path).lastSettings;
  return flags.coords ?? (flags.rules && presetCoords(flags.rules)) ?? remembered.coords;
}
