import { AdvisedGame } from "../../app/advisor/advised-game.ts";
import { freshSeed } from "../../app/common/fresh-names.ts";
import { asLive } from "../../app/games/find-live.ts";
import { resumeMatch } from "../../app/play/start.ts";
import { type LogFlags, type PlayFlags, settingsFrom } from "../flags.ts";
import type { Host } from "../host.ts";
import { advisePlainly } from "../plain/advisor.ts";
import { playNew } from "../plain/setup.ts";
import { chooseGame, playMatch, requireLog, showScreens, talkPlainly, wantsPlain } from "./front-end.ts";
import { meet } from "./people.ts";

export async function play(host: Host, flags: PlayFlags): Promise<void> {
  const given = settingsFrom(flags);
  const seed = flags.seed ?? freshSeed();
  requireLog(host, flags);
  if (!wantsPlain(host, flags))
    return showScreens(host, flags, () => ({ kind: "new", given, seed: flags.seed }));
  await talkPlainly(host, flags, (dialogue, services) => playNew(dialogue, services, given, seed));
}

export async function resume(host: Host, flags: LogFlags): Promise<void> {
  const found = chooseGame(host, flags, "resume");
  const live = asLive(found);
  if (live) return meet(host, flags, {}, ({ resumeLiveGame }, services) => resumeLiveGame(services, live));
  if (found.record.advised) {
    requireLog(host, flags);
    if (!wantsPlain(host, flags)) return showScreens(host, flags, () => ({ kind: "resume", found }));
    return talkPlainly(host, flags, (dialogue, services) =>
      advisePlainly(dialogue, AdvisedGame.resume(services, found)),
    );
  }
  await playMatch(host, flags, (services) => resumeMatch(services, found));
}
