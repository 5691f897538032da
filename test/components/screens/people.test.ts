import { expect, it } from "vitest";
import { offeredFleet } from "../../../src/engine/levels/computer-player.ts";
import { formatChallenge } from "../../../src/notation/challenge-code.ts";
import { pasted } from "../../support/command.ts";
import { scratch } from "../../support/files.ts";
import { rulesOf } from "../../support/games.ts";
import { startScreens } from "../../support/screens.ts";
import { tabAt } from "../../support/web.ts";

const copied = ({ output }) => Buffer.from(/\]52;c;([\w+/=]+)/.exec(output)?.[1] ?? "", "base64").toString();

it("hands the keyboard over, shows only what is found, and keeps the series", async () => {
  const { game } = await startScreens(
    "versus --names Ann,Bo --size 2x2 --fleet 2 --placement manual --seed b",
    "Bo, look away",
  );
  await game.press("\r0 0 H\r\r", "Ann, look away");
  expect(game.screen).not.toContain("Board");
  await game.press("\r1 0 H\r\r", "Ann's shot");
  expect(game.screen).not.toMatch(/▌d|d▐|dd/);
  await game.press("10\r", "Bo's shot");
  await game.press("10\r11\r", /Ann Wins![\s\S]*Ann's grade: 100[\s\S]*Bo's grade/);
  expect(game.screen).toContain("Series: Ann 1, Bo 0");
  await game.press("v", /Review[\s\S]*Ann's grade/);
  await game.press("o", /Review[\s\S]*Bo's grade/);
  await game.press("\x1b", "Game over");
  await game.press("r", "Bo, look away");
});

it("plays live from an invite that is copied and pasted, and then a rematch", async () => {
  const folder = scratch();
  const { game: host } = await startScreens(
    "host --bind 127.0.0.1 --port 0 --name Ann --size 2x2 --fleet 2 --placement random",
    "Your fleet is ready",
    {},
    folder,
  );
  await host.press("c", /Copied|to copy/);
  const { game: guest } = await startScreens(
    "--placement random",
    "Welcome",
    { env: { XDG_CONFIG_HOME: scratch().path } },
    folder,
  );
  guest.type(`fj${pasted(`Come and play! ${copied(host)} See you.`)}\rBo\r`);
  for (const round of [1, 2]) {
    for (const game of [host, guest]) await game.waitFor(/(Your|'s) shot/);
    const waiter = host.screen.includes("Your shot") ? guest : host;
    await waiter.press("00\r", "Not yet");
    await host.press("resign\r", "Fair play");
    await guest.waitFor(new RegExp(`Series: you ${round}, Ann 0[\\s\\S]*Ann resigned[\\s\\S]*r rematch`));
    guest.type("r");
    await host.waitFor("Bo wants one");
    host.type("r");
  }
  await guest.waitFor(/(Your|'s) shot/);
  guest.type("q");
  await host.waitFor("Waiting for Bo to reconnect. They have paused the game.");
});

it("shows a challenge's code and rules but not its fleet, and leaves the code behind", async () => {
  const { game } = await startScreens(
    "challenge --placement random --rules quick --turns salvo",
    "Expert needs",
  );
  expect(game.screen).toMatch(/House rules: 7x7, 3 ships,[\s│]+salvo/);
  expect(game.screen).not.toMatch(/0 {2}1 {2}2/);
  await game.press("c", /Copied|to copy/);
  const [code] = /battleship solo \S+/.exec(copied(game));
  await game.press("mpsresign\r", "To share");
  game.type("\x03");
  await game.exited;
  expect(game.screen).toContain(code);
});

it("asks for a name once, chats on any screen, and keeps a half-typed line when the game ends", async () => {
  const folder = scratch();
  const words = "host --web --bind 127.0.0.1 --port 0 --size 3x3 --fleet 2 --placement random";
  const { game: host } = await startScreens(words, "What is your name?", {}, folder);
  await host.press("Ann\r", /http:[\s\S]*quit/);
  const tab = await tabAt(new URL(/http:\S+/.exec(host.screen)[0]));
  tab.send({ type: "name", name: "Bo" });
  tab.send({ type: "say", text: "<b>Hi</b>" });
  await host.waitFor("Bo: <b>Hi</b>");
  tab.send({ type: "place", fleet: [{ row: 0, col: 0, length: 2, direction: "H" }] });
  await host.waitFor(/(Your|'s) shot/);
  await host.press("/Good ga", "Good ga_");
  await tab.ask({ type: "resign", game: tab.view.battle.id });
  await host.waitFor("You Win!");
  host.type("me, quite\r");
  await tab.until((view) => view.chat.length > 1);
  expect(tab.view.chat[1]).toMatchObject({ text: "Good game, quite", isOwn: false });
  await host.press("+", "takes your");
  expect(host.output).toContain("Game over - Battleship");
  host.type("\x03");
  await host.exited;

  const { game: again } = await startScreens(`${words} --no-bell`, /http:[\s\S]*quit/, {}, folder);
  expect((await tabAt(new URL(/http:\S+/.exec(again.screen)[0]))).view.host.name).toBe("Ann");
  expect(again.output).not.toContain("\x1b]2;");
});

it.each([24, 22])("keeps unread lines under the battle, and the title in sight, in %i rows", async (rows) => {
  const words = "host --web --bind 127.0.0.1 --port 0 --name Ann --placement random";
  const { game: host } = await startScreens(words, /http:[\s\S]*quit/, { rows });
  const tab = await tabAt(new URL(/http:\S+/.exec(host.screen)[0]));
  tab.send({ type: "name", name: "Bo" });
  tab.send({ type: "place", fleet: offeredFleet(tab.view.rules, "chat") });
  await host.waitFor(/\d%/);
  const battle = host.lines.slice(0, rows - 1);
  for (const text of ["First", "Second", `${"long ".repeat(23)}end`]) tab.send({ type: "say", text });
  await host.waitFor("Bo: First  (/ for 2 more)");
  expect(host.lines.slice(0, rows - 1)).toEqual(battle);
  await host.press("/", /BATTLESHIP[\s\S]*Bo: First\n Bo: Second\n Bo: long[\s\S]*end\n Say/);
  await host.press("Hi\r", "You: Hi");
  expect(host.screen).not.toContain("First");
  await host.press("/", /Bo: First[\s\S]*You: Hi\n Say/);
  await host.press("\x1b", "q quit");

  await tab.ask({ type: "resign", game: tab.view.battle.id });
  await host.waitFor("r rematch");
  tab.socket.close(1001);
  await host.waitFor(/Game over[\s\S]*Bo has left the page\./);
});

it("hides a reply to a challenge with one key, under the same rules", async () => {
  const rules = rulesOf(3, 3, "2");
  const code = formatChallenge({ rules, fleet: [{ row: 0, col: 0, length: 2, direction: "H" }] });
  const { game } = await startScreens(`solo ${code}`, "Target");
  await game.press("00\r01\r", "h hide a reply");
  await game.press("h2", "get its code");
  await game.press("\r", /battleship solo[\s\S]*3x3/);
});

it("tells a person who is placing a fleet that their friend has left", async () => {
  const folder = scratch();
  const { game: host } = await startScreens(
    "host --bind 127.0.0.1 --port 0 --name Ann",
    "Nobody has joined",
    {},
    folder,
  );
  const invite = /join (\S+)/.exec(host.screen)[1];
  const { game: guest } = await startScreens(
    `join ${invite} --name Bo`,
    /connected to Ann|How will you place/,
    {},
    folder,
  );
  await host.waitFor("connected to Bo");
  await host.press("\r", "How will you place");
  expect(host.screen).not.toContain("has left");
  guest.type("\x03");
  await host.waitFor(/How will you place[\s\S]*Bo has left/);
});

it("tells the two sides of the review's chart apart when their names start alike", async () => {
  const { game } = await startScreens("versus --placement random --seed chart", "shot");
  await game.press("00\r00\rresign\r", "Game over");
  await game.press("v", /^ P1$[\s\S]*^ P2$/m);
});

it("gives the whole greeting and the whole prompt, however long the names", async () => {
  const names = ["Maximiliana-Wolfeschlege", "海".repeat(24)];
  const { game, folder } = await startScreens(`versus --names ${names} --placement random`, "Target");
  const words = ({ screen }) => screen.replace(/\s+/g, " ");
  expect(words(game)).toMatch(/such as \d \d .* has been randomly selected to go first\./);
  await game.press("\x03", "Game paused");
  const resumed = await startScreens("resume", "Resumed", {}, folder);
  expect(words(resumed.game)).toContain(`between ${names.join(" and ")}, in turn 1.`);
});
