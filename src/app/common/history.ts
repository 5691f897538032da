import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** What is kept between runs, in the platform's place for settings. Each is a log's full path. */
interface Remembered {
  /** The one that the screens last used. */
  readonly last?: string | undefined;
  /** The one that has been offered, which is not offered again. */
  readonly offered?: string | undefined;
  /** The one that the person chose for every folder that has none. */
  readonly chosen?: string | undefined;
}

export function settingsPath(env: NodeJS.ProcessEnv, platform = process.platform): string {
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    win32: env.APPDATA || join(homedir(), "AppData", "Roaming"),
    darwin: join(homedir(), "Library", "Application Support"),
  };
  return join(
    env.XDG_CONFIG_HOME || usual[platform] || join(homedir(), ".config"),
    "battleship",
    "settings.json",
  );
}

function isFile(path: unknown): path is string {
  try {
    return typeof path === "string" && statSync(path).isFile();
  } catch {
    return false;
  }
}

/** One log for all folders. It is only a convenience, so settings that cannot be read count as none. */
export class History {
  constructor(private readonly env: NodeJS.ProcessEnv) {}

  get chosen(): string | undefined {
    return this.read("chosen");
  }

  get last(): string | undefined {
    return this.read("last");
  }

  /** Whether this is the first time that it is asked about that log. */
  offer(path: string): boolean {
    return this.read("offered") !== path && this.write({ offered: path });
  }

  /** Whether the choice could be kept. */
  choose(path: string | undefined): boolean {
    return this.write({ chosen: path });
  }

  /** A log that `isNew` does not displace one that was never offered, which may hold the person's whole history. */
  remember(logPath: string, isNew: boolean): void {
    const { last } = this;
    if (isNew && last && last !== this.read("offered")) return;
    if (isFile(logPath) && last !== resolve(logPath)) this.write({ last: resolve(logPath) });
  }

  /** A log that is gone is forgotten. */
  private read(key: keyof Remembered): string | undefined {
    const path = this.all()[key];
    return isFile(path) ? path : undefined;
  }

  private all(): Remembered {
    try {
      const text = new TextDecoder().decode(readFileSync(settingsPath(this.env)));
      return { ...JSON.parse(text) };
    } catch {
      return {};
    }
  }

  private write(change: Remembered): boolean {
    try {
      const path = settingsPath(this.env);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, `${JSON.stringify({ ...this.all(), ...change }, undefined, 2)}\n`);
      return true;
    } catch {
      return false;
    }
  }
}
