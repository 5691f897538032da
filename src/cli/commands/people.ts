import { type Command, InvalidArgumentError } from "commander";
import { freshSeed } from "../../app/common/fresh-names.ts";
import { DEFAULT_HOSTING, DEFAULT_SETTINGS, type Settings } from "../../app/common/settings.ts";
import { parseInvite } from "../../app/live/invite.ts";
import type { LiveSession } from "../../app/live/session.ts";
import type { Services } from "../../app/play/start.ts";
import { parseNames, UNNAMED } from "../../app/play/versus.ts";
import type { Result } from "../../core/result.ts";
import { type Names, nameFault } from "../../log/header.ts";
import {
  coordsOption,
  type FrontEndFlags,
  parsedBy,
  placementOption,
  type SoloFlags,
  seedOption,
  settingsFrom,
  withFrontEndOptions,
  withRuleOptions,
} from "../flags.ts";
import { Failure, type Host, WRONG_USAGE } from "../host.ts";
import { playLive, playVersus } from "../plain/people.ts";
import { requireLog, showScreens, talkPlainly, wantsPlain } from "./front-end.ts";

interface PeopleFlags extends SoloFlags {
  readonly names?: Names;
  readonly name?: string;
  readonly port?: number;
  readonly bind?: string;
}

export function describePeople(host: Host, program: Command): void {
  const placing = (command: Command): Command =>
    command.addOption(placementOption()).addOption(coordsOption());
  const named = (command: Command): Command =>
    placing(command.option("--name <name>", "what your friend sees you as", nameIn));

  const sharing = program
    .command("versus")
    .description("two people at one keyboard")
    .option("--names <A,B>", "the two players", parsedBy(parseNames))
    .addOption(seedOption());
  withFrontEndOptions(withRuleOptions(placing(sharing))).action((flags: PeopleFlags) => versus(host, flags));

  const hosting = program
    .command("host")
    .description("get a line that a friend can join you with")
    .option(
      "--port <n>",
      `the port to listen on; 0 is any free one (default: ${DEFAULT_HOSTING.port})`,
      portIn,
    )
    .option("--bind <address>", "listen on this address alone (default: all of this machine's)", addressIn);
  withFrontEndOptions(withRuleOptions(named(hosting))).action((flags: PeopleFlags) => hostLive(host, flags));

  const joining = program
    .command("join")
    .description("play the friend who sent you a line")
    .argument("<invite...>", "ADDRESS:PORT/SECRET, from the host");
  withFrontEndOptions(named(joining)).action((invite: string[], flags: PeopleFlags) =>
    join(host, invite, flags),
  );
}

function nameIn(text: string): string {
  const fault = nameFault(text.trim());
  if (fault) throw new Failure(fault, WRONG_USAGE);
  return text.trim();
}

function portIn(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
}

function addressIn(text: string): string {
  const address = /^\[?([\w.:%-]{1,253})\]?$/.exec(text)?.[1];
  if (address) return address;
  throw new InvalidArgumentError("It must be an address of this machine, such as 127.0.0.1.");
}

async function versus(host: Host, flags: PeopleFlags): Promise<void> {
  const given = settingsFrom(flags);
  const { names = UNNAMED, seed } = flags;
  requireLog(host, flags);
  if (!wantsPlain(host, flags))
    return showScreens(host, flags, () => ({ kind: "versus", given, seed, names }));
  await talkPlainly(host, flags, (dialogue, services) =>
    playVersus(dialogue, services, given, { names, seed: seed ?? freshSeed() }),
  );
}

async function hostLive(host: Host, flags: PeopleFlags): Promise<void> {
  const given = settingsFrom(flags);
  const { name = "", bind: address = DEFAULT_HOSTING.address, port = DEFAULT_HOSTING.port } = flags;
  const { rules, coords } = { ...DEFAULT_SETTINGS, ...given };
  await meet(host, flags, given, ({ hostGame }, services) =>
    hostGame(services, { name, coords, rules }, { address, port }),
  );
}

async function join(host: Host, invite: readonly string[], flags: PeopleFlags): Promise<void> {
  const given = settingsFrom({ ...flags, touch: true });
  const meeting = parseInvite(invite.join(" "));
  if (!meeting.ok) throw new Failure(meeting.fault, WRONG_USAGE);
  const terms = { name: flags.name ?? "", coords: given.coords ?? DEFAULT_SETTINGS.coords };
  await meet(host, flags, given, ({ joinGame }, services) => joinGame(services, terms, meeting.value));
}

/** Opens a live session, and plays it in whichever front end is wanted. */
export async function meet(
  host: Host,
  flags: FrontEndFlags,
  given: Partial<Settings>,
  way: (
    ways: typeof import("../../app/live/meet.ts"),
    services: Services,
  ) => Promise<Result<LiveSession, string>>,
): Promise<void> {
  const open = async (services: Services): Promise<LiveSession> => {
    const session = await way(await import("../../app/live/meet.ts"), services);
    if (!session.ok) throw new Failure(session.fault);
    return session.value;
  };
  requireLog(host, flags);
  if (!wantsPlain(host, flags))
    return showScreens(host, flags, async (services) => ({
      kind: "live",
      given,
      session: await open(services),
    }));
  await talkPlainly(host, flags, async (dialogue, services) =>
    playLive(dialogue, await open(services), given),
  );
}
