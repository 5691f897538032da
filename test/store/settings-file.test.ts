import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, it } from "vitest";
import { SettingsFile, settingsPath } from "../../src/store/settings-file.ts";
import { POSIX, RESAVED, scratch } from "../support/files.ts";

function settingsWith(contents: string | Buffer) {
  const settings = new SettingsFile({ XDG_CONFIG_HOME: scratch().path });
  mkdirSync(dirname(settings.path));
  writeFileSync(settings.path, contents);
  return settings;
}

/** As release 1 wrote it. */
const RELEASED =
  '{\n  "last": "/a/battleship.log",\n  "offered": "/a/battleship.log",\n  "chosen": "/b/battleship.log"\n}\n';

it.each(Object.entries(RESAVED))(
  "opens a released settings file saved with %s, and keeps its keys",
  async (_, resave) => {
    const settings = settingsWith(resave(RELEASED));
    expect(await settings.write({ hidesChance: true })).toBeUndefined();
    expect(settings.all).toEqual({ ...JSON.parse(RELEASED), hidesChance: true });
  },
);

it("names settings that are not JSON, and leaves them as they are", async () => {
  const settings = settingsWith("{ chosen: oops");
  expect(await settings.write({ chosen: "/x" })).toMatch(/not a JSON object/);
  expect(readFileSync(settings.path, "utf8")).toBe("{ chosen: oops");
});

it.runIf(POSIX && process.getuid() !== 0)("names settings that are read-only", async () => {
  const settings = settingsWith(RELEASED);
  chmodSync(settings.path, 0o444);
  expect(await settings.write({ chosen: "/x" })).toMatch(/Cannot write the settings/);
  expect(readFileSync(settings.path, "utf8")).toBe(RELEASED);
});

it.each(["rel", "~/.config", ""])("ignores XDG_CONFIG_HOME=%j, which is no absolute path", (value) => {
  expect(settingsPath({ XDG_CONFIG_HOME: value })).toBe(settingsPath({}));
});
