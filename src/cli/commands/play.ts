import { freshSeed } from "../../app/play/fresh-names.ts";
import type { Match } from "../../app/play/match.ts";
import { resumeMatch, type Services } from "../../app/play/start.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../app/settings.ts";
import { inlineRunner } from "../../app/workers/tasks.ts";
import { logFault } from "../../log/access.ts";
import { printable } from "../../text/printable.ts";
import { type FrontEndFlags, type LogFlags, logFrom, type PlayFlags, rulesFrom } from "../flags.ts";
import { chooseGame, showScreens, wantsPlain } from "../front-end.ts";
import { Failure, type Host } from "../host.ts";
import { playResumed } from "../plain/battle.ts";
import { Dialogue } from "../plain/dialogue.ts";
import { playNew } from "../plain/setup.ts";

export async function play(host: Host, flags: PlayFlags): Promise<void> {
  const { level, cheat, placement, coords } = flags;
  const rules = rulesFrom(flags);
  const given: Partial<Settings> = {
    ...(level && { level }),
    ...(cheat && { cheat }),
    ...(placement && { placementMode: placement }),
    ...(coords && { coords }),
    ...(rules && { rules }),
  };
  const seed = flags.seed ?? freshSeed();
  requireLog(host, flags);
  if (!wantsPlain(host, flags)) return showScreens(host, flags, () => ({ kind: "new", given, seed }));
  const settings = { ...DEFAULT_SETTINGS, ...given };
  await Dialogue.hold(host, (dialogue) =>
    playNew(dialogue, plainServices(host, flags), settings, seed, !placement),
  );
}

export async function resume(host: Host, flags: LogFlags): Promise<void> {
  const found = chooseGame(host, flags, "resume");
  requireLog(host, flags);
  const resumed = async (services: Services): Promise<Match> => {
    const match = await resumeMatch(services, found);
    if (!match.ok) throw new Failure(match.fault);
    return match.value;
  };
  if (!wantsPlain(host, flags))
    return showScreens(host, flags, async (services) => ({ kind: "resume", match: await resumed(services) }));
  await Dialogue.hold(host, async (dialogue) =>
    playResumed(dialogue, await resumed(plainServices(host, flags))),
  );
}

function requireLog(host: Host, flags: FrontEndFlags): void {
  const { path } = logFrom(host, flags);
  const fault = logFault(path);
  if (fault)
    throw new Failure(printable(`Cannot open the log ${path}: ${fault}. Choose another with --log FILE.`));
}

function plainServices(host: Host, flags: FrontEndFlags): Services {
  return { log: logFrom(host, flags), tasks: inlineRunner, now: host.now };
}
