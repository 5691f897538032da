import { statSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { checkReport } from "../classic/report.ts";
import { MAX_SAVE_BYTES, parseSave } from "../classic/save.ts";
import { parseMemo } from "../log/memos.ts";
import { isFromAGame } from "../log/sorter.ts";
import { MAX_LINE_LENGTH, tidied } from "../log/tidy.ts";
import { withFile } from "../store/files.ts";
import { DEFAULT_LOG } from "../store/game-log.ts";
import { descriptorNamed, writeWhole } from "../store/write-whole.ts";
import { Failure } from "../text/failure.ts";
import { splitLines } from "../text/lines.ts";
import { printable } from "../text/printable.ts";
import { logFrom } from "./flags.ts";
import { type Host, inputName, readUpTo, STANDARD_STREAM } from "./host.ts";

const STDOUT = 1;

export async function check(host: Host, path: string, output: string | undefined): Promise<void> {
  const name = inputName(path);
  const { chunks, tooLarge } = await readUpTo(host, path, MAX_SAVE_BYTES);
  const save = tooLarge ? undefined : parseSave(chunks);
  if (!save?.ok) {
    if (isLog(path, chunks)) {
      throw new Failure(
        `${name} is a game log, not a save file. Look through it with: ${logFrom(host, { log: path === STANDARD_STREAM ? "FILE" : path }).command("review")}`,
      );
    }
    throw new Failure(
      save
        ? `${name}, line ${save.fault.line}: ${save.fault.cause}.`
        : `${name} is too large: the limit is 64 MiB.`,
    );
  }
  const fd = output === undefined || output === STANDARD_STREAM ? STDOUT : descriptorNamed(output);
  if (output === undefined || fd === STDOUT) {
    for (const piece of checkReport(save.value))
      await new Promise((written) => host.stdout.write(piece, written));
    return;
  }
  if (fd !== undefined)
    return withFile("write", output, () => {
      for (const piece of checkReport(save.value)) writeFileSync(fd, piece);
    });
  const precious = await preciousKind(host, output);
  if (precious)
    throw new Failure(
      `${printable(output)} is ${precious}, so it was not written over. Name another output file.`,
    );
  withFile("write", output, () => writeWhole(output, checkReport(save.value)));
}

async function preciousKind(host: Host, path: string): Promise<string | undefined> {
  const exists = withFile("write", path, () => statSync(path, { throwIfNoEntry: false })?.isFile());
  const { chunks } = exists ? await readUpTo(host, path, MAX_SAVE_BYTES) : { chunks: [] };
  if (isLog(path, chunks) || resolve(path) === resolve(logFrom(host, {}).path)) return "a game log";
  const save = parseSave(chunks);
  return save.ok || save.fault.pastHeader ? "a save file" : undefined;
}

function isLog(path: string, chunks: readonly Buffer[]): boolean {
  for (const line of splitLines(chunks, MAX_LINE_LENGTH))
    if (tidied(line).some((tidy) => isFromAGame(tidy) || parseMemo(tidy.text))) return true;
  return basename(path) === DEFAULT_LOG;
}
