import { accessSync, constants, existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { nameFault } from "../log/header.ts";
import { accept, type Result, refuse } from "../rules/result.ts";
import { encodingOf } from "../text/lines.ts";
import { printable } from "../text/printable.ts";
import { causeOf, errorCode, fileFaultText } from "./files.ts";

/** What is kept between runs. */
export interface Remembered {
  /** The log that the screens last used, by its full path. */
  readonly last?: string | undefined;
  /** The log that has been offered as the one history, which is not offered again. */
  readonly offered?: string | undefined;
  /** The log that the person chose for every folder that has none. */
  readonly chosen?: string | undefined;
  /** Whether the battle hides who is winning. */
  readonly hidesChance?: boolean | undefined;
  /** What friends see the person as. */
  readonly name?: string | undefined;
  /** Whether the bell and the title are left alone when a friend has moved. */
  readonly mutesBell?: boolean | undefined;
}

/** A variable that is no absolute path is ignored, as the XDG specification asks. */
export function settingsPath(env: NodeJS.ProcessEnv, platform = process.platform): string {
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    win32: env.APPDATA || join(homedir(), "AppData", "Roaming"),
    darwin: join(homedir(), "Library", "Application Support"),
  };
  const chosen = isAbsolute(env.XDG_CONFIG_HOME ?? "") && env.XDG_CONFIG_HOME;
  return join(chosen || usual[platform] || join(homedir(), ".config"), "battleship", "settings.json");
}

export function isFile(path: unknown): path is string {
  try {
    return typeof path === "string" && statSync(path).isFile();
  } catch {
    return false;
  }
}

export class SettingsFile {
  readonly path: string;

  constructor(env: NodeJS.ProcessEnv) {
    this.path = settingsPath(env);
  }

  /** Settings that cannot be read count as none. `read` says why. */
  get all(): Remembered {
    const settings = this.read();
    return settings.ok ? settings.value : {};
  }

  read(): Result<Remembered, string> {
    try {
      const bytes = readFileSync(this.path);
      const data: unknown = JSON.parse(new TextDecoder(encodingOf(bytes)).decode(bytes).trim() || "{}");
      if (typeof data !== "object" || data === null || Array.isArray(data)) throw new SyntaxError();
      // A later release's keys are kept, so that writing does not lose them.
      const isSound = ([key, value]: [string, unknown]): boolean =>
        !["last", "offered", "chosen", "name"].includes(key) ||
        (typeof value === "string" && (key !== "name" || !nameFault(value)));
      return accept(Object.fromEntries(Object.entries(data).filter(isSound)));
    } catch (error) {
      if (["ENOENT", "ENOTDIR"].includes(errorCode(error) ?? "")) return accept({});
      const cause = error instanceof SyntaxError ? "it is not a JSON object" : causeOf(error);
      return refuse(
        printable(`Cannot read the settings in ${this.path}: ${cause}. Mend the file, or delete it.`),
      );
    }
  }

  /** The file is written whole or not at all, and never over settings that cannot be read. Gives the reason if it fails. */
  async write(change: Remembered): Promise<string | undefined> {
    const settings = this.read();
    if (!settings.ok) return settings.fault;
    const { writeFileSync: writeAtomically } = await import("atomically");
    try {
      // Renaming a new file into place would get round a file that was made read-only on purpose.
      if (existsSync(this.path)) accessSync(this.path, constants.W_OK);
      writeAtomically(this.path, `${JSON.stringify({ ...settings.value, ...change }, undefined, 2)}\n`, {
        timeout: 100,
      });
      return undefined;
    } catch (error) {
      return fileFaultText("write the settings in", this.path, error);
    }
  }

  /** A log that `isNew` does not displace one that was never offered, which may hold the person's whole history. */
  async rememberLog(logPath: string, isNew: boolean): Promise<void> {
    const { last, offered } = this.all;
    if (isNew && isFile(last) && last !== offered) return;
    if (isFile(logPath) && last !== resolve(logPath)) await this.write({ last: resolve(logPath) });
  }
}
