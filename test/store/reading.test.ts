import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openLog } from "../../src/modes/modes.ts";
import { range } from "../../src/rules/list.ts";
import { scratch, utf16be } from "../support/files.ts";
import { logAt, playedLog, readLog } from "../support/games.ts";

const IDS = range(60).map((game) => `g${String(game).padStart(5, "0")}`);

/** Many times longer than the chunks that a file is read in. */
async function longLog(encode: (text: string) => string | Buffer = String) {
  const folder = scratch();
  const game = await playedLog(folder.log, "sea \u{1f30a}");
  const text = IDS.map((id) => game.replace(/^\w+/gm, id)).join("");
  return openLog(logAt(folder.write("long.log", encode(text))));
}

it.each([String, utf16be])("reads any one game, and all of them newest first (%#)", async (encode) => {
  const log = await longLog(encode);
  const { games } = await log.index();
  expect(games.flatMap((game) => log.load([game])).map(({ header }) => header.id)).toEqual(IDS);
  expect([...log.newestFirst(2 ** 23)].map(({ header, lines }) => [header.id, lines.length])).toEqual(
    IDS.toReversed().map((id) => [id, log.load([games[0]])[0].lines.length]),
  );
});

it("reads no further back than it is told to", async () => {
  const log = await longLog();
  expect([...log.newestFirst(Math.round(log.file.size * (10.5 / IDS.length)))]).toHaveLength(10);
});

it("finds games by id with no index, and again once the log has been rewritten", async () => {
  const log = await longLog();
  const wanted = [IDS[3], "gone", IDS[50]];
  const found = () => log.loadByIds(wanted, () => true).map(({ header }) => header.id);
  expect(found().sort()).toEqual([IDS[3], IDS[50]]);
  writeFileSync(log.path, readFileSync(log.path).subarray(log.file.size / 2));
  expect(found()).toEqual([IDS[50]]);
});

it.each([
  ["at once", 0],
  ["after a later game", 1],
])("skips 17 MB of junk that follows a finished game under its id %s", async (_, later) => {
  const { log } = scratch();
  const id = (await playedLog(log, "one")).slice(0, 6);
  if (later) await playedLog(log, "two");
  appendFileSync(log, `${id} ${"note ".repeat(10_000)}\n`.repeat(350));
  expect(readLog(log)).toMatchObject({ records: { length: 1 + later }, unreadable: [], skipped: 350 });
});
