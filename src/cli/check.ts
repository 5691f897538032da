import { statSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { checkReport } from "../classic/report.ts";
import { MAX_SAVE_BYTES, parseSave } from "../classic/save.ts";
import { parseMemo } from "../log/memos.ts";
import { isFromAGame } from "../log/sorter.ts";
import { MAX_LINE_LENGTH, tidied } from "../log/tidy.ts";
import { fileChunks, withFile } from "../store/files.ts";
import { DEFAULT_LOG } from "../store/game-log.ts";
import { descriptorNamed, writeWhole } from "../store/write-whole.ts";
import { Failure } from "../text/failure.ts";
import { splitLines } from "../text/lines.ts";
import { printable } from "../text/printable.ts";
import { logFrom } from "./flags.ts";
import { type Host, inputName, STANDARD_STREAM } from "./host.ts";

const STDOUT = 1;

interface Contents {
  /** Only the beginning, if the file is too large. */
  readonly chunks: readonly Buffer[];
  readonly tooLarge: boolean;
}

export async function check(host: Host, path: string, output: string | undefined): Promise<void> {
  const name = inputName(path);
  const { chunks, tooLarge } = path === STANDARD_STREAM ? await readStream(host.stdin) : readFile(path);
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
  const precious = preciousKind(host, output);
  if (precious)
    throw new Failure(
      `${printable(output)} is ${precious}, so it was not written over. Name another output file.`,
    );
  withFile("write", output, () => writeWhole(output, checkReport(save.value)));
}

function preciousKind(host: Host, path: string): string | undefined {
  const exists = withFile("write", path, () => statSync(path, { throwIfNoEntry: false })?.isFile());
  const { chunks } = exists ? readFile(path) : { chunks: [] };
  if (isLog(path, chunks) || resolve(path) === resolve(logFrom(host, {}).path)) return "a game log";
  const save = parseSave(chunks);
  return save.ok || save.fault.pastHeader ? "a save file" : undefined;
}

function isLog(path: string, chunks: readonly Buffer[]): boolean {
  for (const line of splitLines(chunks, MAX_LINE_LENGTH))
    if (tidied(line).some((tidy) => isFromAGame(tidy) || parseMemo(tidy.text))) return true;
  return basename(path) === DEFAULT_LOG;
}

function readFile(path: string): Contents {
  return withFile("read", path, () => {
    const chunks: Buffer[] = [];
    const { size } = statSync(path);
    let bytes = 0;
    for (const chunk of fileChunks(path)) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (Math.max(size, bytes) > MAX_SAVE_BYTES) return { chunks: chunks.slice(0, 1), tooLarge: true };
    }
    return { chunks, tooLarge: false };
  });
}

async function readStream(stream: NodeJS.ReadableStream): Promise<Contents> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    chunks.push(Buffer.from(chunk));
    bytes += chunk.length;
    if (bytes > MAX_SAVE_BYTES) return { chunks: chunks.slice(0, 1), tooLarge: true };
  }
  return { chunks, tooLarge: false };
}
