import { adviceOn, allSunkText, fireAtText, positionFaultText } from "../../app/advisor/advice.ts";
import { AdvisedGame } from "../../app/advisor/advised-game.ts";
import { MAX_BOARD_BYTES, parseBoard } from "../../app/advisor/board-file.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../app/common/settings.ts";
import { answeredView } from "../../core/answers.ts";
import { shipsAfloat } from "../../core/board.ts";
import { chunked, itemAt } from "../../core/list.ts";
import { notationOf } from "../../core/notation.ts";
import { splitLines } from "../../text/lines.ts";
import { type SoloFlags, settingsFrom } from "../flags.ts";
import { Failure, type Host, inputName, print, printJson, readAtMost, WRONG_USAGE } from "../host.ts";
import { advisePlainly, positionLines } from "../plain/advisor.ts";
import { requireLog, showScreens, talkPlainly, wantsPlain } from "./front-end.ts";

export interface AdviseFlags extends SoloFlags {
  readonly board?: string;
  readonly json?: boolean;
}

export async function advise(host: Host, flags: AdviseFlags): Promise<void> {
  const given = settingsFrom(flags);
  const settings = { ...DEFAULT_SETTINGS, ...given };
  if (flags.board !== undefined) return adviseOnce(host, flags.board, settings, flags);
  if (flags.json) throw new Failure("--json goes with --board FILE.", WRONG_USAGE);
  requireLog(host, flags);
  if (!wantsPlain(host, flags))
    return showScreens(host, flags, () => ({ kind: "advise", given, seed: undefined }));
  await talkPlainly(host, flags, (dialogue, services) =>
    advisePlainly(dialogue, AdvisedGame.start(services, settings)),
  );
}

async function adviseOnce(
  host: Host,
  path: string,
  { rules, coords }: Settings,
  { json, brief }: AdviseFlags,
): Promise<void> {
  const lines = [...splitLines(await readAtMost(host, path, MAX_BOARD_BYTES, "64 KiB"), MAX_BOARD_BYTES)];
  const answers = parseBoard(rules, lines);
  if (!answers.ok) throw new Failure(`${inputName(path)}, ${answers.fault}`);
  const position = answeredView(rules, answers.value);
  if (!position.ok) throw new Failure(positionFaultText(rules, coords, position.fault));
  const { view, incomplete } = position.value;
  const [ship] = incomplete;
  if (ship !== undefined)
    throw new Failure(
      `No fleet fits that: the ${itemAt(rules.ships, ship).name} is marked as sunk, on too few hits.`,
    );
  const advice = adviceOn(view, Math.min(1, shipsAfloat(rules, view)));
  const [best] = advice.cells;
  if (json)
    printJson(host, {
      best: best?.cell ?? null,
      chance: best?.chance ?? null,
      chances: chunked([...advice.odds.chances], rules.cols),
    });
  else if (!best) print(host.stdout, [allSunkText(view)]);
  else
    print(host.stdout, [
      fireAtText(coords, best),
      ...(brief ? [] : positionLines(notationOf(rules, coords), view, advice)),
    ]);
}
