import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import type { Cell } from "../src/rules/cell.ts";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 700 },
  hasTouch: true,
  isMobile: true,
};

/** A name for loopback at which a page is no secure context, just as on a home network. */
export const INSECURE_HOST = "host.test";

export function onPath(program: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** The browser that `CHROMIUM` names, or else the `chromium` on the PATH. */
export function launchChromium(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  if (!executablePath)
    throw new Error("This needs Chromium. Put it on the PATH, or set CHROMIUM to it or to Chrome.");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-background-networking",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
    ],
    // Chromium keeps its crash reports in the settings folder, whatever profile it is given.
    env: { ...process.env, XDG_CONFIG_HOME: tmpdir() },
  });
}

export async function giveName(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: "Play" }).tap();
}

/** Takes the random fleet that the page offers, and waits for the battle. */
export async function getReady(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Ready" }).tap();
  await page.getByRole("heading", { name: /shot$/ }).waitFor();
}

export async function tapCell(page: Page, { row, col }: Cell): Promise<void> {
  await page.getByRole("button", { name: new RegExp(`^${row},${col},`) }).tap();
}
