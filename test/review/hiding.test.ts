import { describe, expect, it } from "vitest";
import { playOn } from "../../harness/matches.ts";
import { onTheRim } from "../../harness/scripted-players.ts";
import { middleOut } from "../../harness/scripted-shooters.ts";
import { FleetMeasure } from "../../src/engine/coach/fleet-measure.ts";
import { isSearchMistake } from "../../src/engine/coach/reasons.ts";
import { offeredFleet } from "../../src/engine/levels/computer-player.ts";
import { LEVELS } from "../../src/engine/levels/levels.ts";
import { USUAL_SHOTS, usualShots } from "../../src/engine/levels/mean-shots.ts";
import { playOut } from "../../src/engine/levels/playouts.ts";
import { meanOf } from "../../src/engine/statistics.ts";
import { inlineRunner } from "../../src/engine/task-runner.ts";
import { startMatch } from "../../src/modes/computer/computer.ts";
import { DEFAULT_SETTINGS } from "../../src/play/settings.ts";
import { measureAhead } from "../../src/review/hiding.ts";
import { lessonText } from "../../src/review/lesson-text.ts";
import { isOnEdge } from "../../src/rules/cell.ts";
import { viewFor } from "../../src/rules/game.ts";
import { range } from "../../src/rules/list.ts";
import { PRESET_TABLE } from "../../src/rules/presets.ts";
import { stream } from "../../src/rules/random.ts";
import { STANDARD_RULES as RULES } from "../../src/rules/rules.ts";
import { statsFacts } from "../../src/stats/stats-text.ts";
import { battleship } from "../support/command.ts";
import { scratch } from "../support/files.ts";
import { begin, beginSolo, everyCell, reportOn, resign, rulesOf, servicesFor } from "../support/games.ts";
import { fleetOf, LARGEST_RULES } from "../support/positions.ts";

const MIDDLE = fleetOf(RULES, "22H 42H 62H 47V 75H");
const CORNERED = fleetOf(RULES, "22H 42H 62H 47V 98H");
const PACKED = fleetOf(RULES, "33H 43H 53H 63H 56V");

/** A game by someone who searches from the middle outwards. */
async function played(log: string, seed: string, level, fleet, placementMode = "manual") {
  const match = await startMatch(
    servicesFor(log),
    { ...DEFAULT_SETTINGS, level, placementMode },
    seed,
    fleet,
  );
  const random = stream(seed, "person");
  await playOn(match, (game) => middleOut(viewFor(game, "Player1"), 1, random));
  return match;
}

async function reviewed(...game: Parameters<typeof played>) {
  const { review } = await played(...game);
  await review.workOut("whole");
  return review;
}

const onHiding = ({ lessons }) => lessons.filter(({ about }) => about === "hiding").map(({ kind }) => kind);

describe("the measure", () => {
  it("is the same on any number of workers, and when it is put off and taken up again", async () => {
    const usual = usualShots("hard", RULES);
    const [straight, broken] = range(2).map(
      () => new FleetMeasure({ level: "hard", history: [] }, RULES, MIDDLE, usual),
    );
    let chunks = 0;
    await straight.find(inlineRunner);
    await broken.find(inlineRunner, { onPart: () => undefined, isWanted: () => chunks++ < 5 });
    expect([broken.shots, broken.progress]).toEqual([undefined, 0.4]);
    await broken.find({ ...inlineRunner, width: 3 });
    expect(broken.shots).toEqual(straight.shots);
    expect(straight.shots.standardError).toBeLessThan(1.6);
  });

  it("is begun during the battle, which leaves less for the end and changes no figure", async () => {
    const withHeadStart = async (turns) => {
      let chunks = 0;
      const run = (task, ...input) => {
        chunks += Number(task === playOut);
        return inlineRunner.run(task, ...input);
      };
      const services = { ...servicesFor(scratch().log), tasks: { width: 1, run } };
      const match = await startMatch(services, { ...DEFAULT_SETTINGS, level: "hard" }, "ahead", MIDDLE);
      for (const _ of range(turns)) await measureAhead(services, match);
      chunks = 0;
      resign(match);
      await match.review.workOut("ending");
      return { chunks, shots: match.review.hiding.findings.shots };
    };
    const plain = await withHeadStart(0);
    expect(await withHeadStart(6)).toEqual({ ...plain, chunks: plain.chunks - 6 });
  });

  it.each(LEVELS)("stands beside a true figure for what %s usually needs", (level) => {
    const trial = { level, history: [], rules: PRESET_TABLE.quick, fleet: undefined, seed: "usual" };
    const { mean, standardError } = meanOf(playOut(trial, 0, 100));
    expect(Math.abs(mean - USUAL_SHOTS.quick[level])).toBeLessThan(3 * standardError);
  });

  it("is in the JSON for a finished game against a fair level, under any rules with work enough for a true figure", async () => {
    const { log, path } = scratch();
    resign(await begin(log, "own rules", { level: "hard", rules: rulesOf(6, 6, "3,2") }));
    await begin(log, "unfinished");
    resign(await begin(log, "cheat", { cheat: 1 }));
    resign(beginSolo(log, "solo", PRESET_TABLE.quick));
    const [fair, ...others] = range(4).map(
      (game) => JSON.parse(battleship(path, `review --json --game ${game + 1}`).stdout).hiding,
    );
    expect(Object.keys(fair)).toEqual(["shots", "standardError", "usual"]);
    expect(Math.abs(fair.shots - fair.usual)).toBeLessThan(4);
    expect(others).toEqual([null, null, null]);

    const largest = await begin(log, "largest", { rules: LARGEST_RULES });
    resign(largest);
    await largest.review.workOut("ending");
    expect([largest.review.hiding, largest.review.awaitsHiding("whole")]).toEqual([undefined, false]);
  });
});

describe("a lesson on hiding", () => {
  it("sends a ship to a corner against expert, unless the fleet is well hidden already", async () => {
    const [middle, cornered] = [
      await reviewed(scratch().log, "a", "expert", MIDDLE),
      await reviewed(scratch().log, "a", "expert", CORNERED),
    ];
    const [lesson] = middle.lessons;
    expect([lesson.kind, lesson.cost > 7, lesson.cells.every((cell) => isOnEdge(RULES, cell))]).toEqual([
      "corner",
      true,
      true,
    ]);
    expect([onHiding(cornered), cornered.hiding.findings.gain > 7]).toEqual([[], true]);
  });

  it("parts ships that are packed against medium and hard, and says nothing against easy", async () => {
    const kinds = [];
    for (const level of ["easy", "medium", "hard"])
      kinds.push(onHiding(await reviewed(scratch().log, "b", level, PACKED)));
    expect(kinds).toEqual([[], ["packed"], ["packed"]]);
  });

  it("does not nag someone who takes a random fleet", async () => {
    const kinds = [];
    for (const level of LEVELS)
      kinds.push(
        ...onHiding(await reviewed(scratch().log, level, level, offeredFleet(RULES, "dice"), "random")),
      );
    expect(kinds).toEqual([]);
  });

  it("comes first after a rout by nemesis, with the explanation and the stats agreeing, and no advice that leads back to the middle", async () => {
    const { log } = scratch();
    const rim = stream("", "rim");
    for (const seed of "abcd") await played(log, seed, "hard", onTheRim(rim));
    const review = await reviewed(log, "e", "nemesis", onTheRim(rim));
    const { shots, usual } = review.hiding.findings;
    expect(review.explanation).toBe(
      `Nemesis knew your habit: it needs ${Math.round(shots.mean)} shots for your fleet, and 44 for most.`,
    );
    expect(review.lessons.slice(0, 2).map(({ kind }) => kind)).toEqual(["habit", "search"]);
    expect(lessonText(RULES, review.lessons[0])).toMatchObject({
      deed: expect.stringContaining("4 games before this one you laid ships along the edge"),
      cost: `It cost you about ${Math.round(usual.mean) - Math.round(shots.mean)} shots.`,
    });
    expect(
      [review.mistakes, review.lessons.map(({ worst }) => worst ?? {})].map((moves) =>
        moves.some(({ reason }) => isSearchMistake(reason)),
      ),
    ).toEqual([true, false]);

    const report = await reportOn(log);
    expect(Object.fromEntries(statsFacts(report)).Nemesis).toBe(
      "It has noticed that in your last 5 games you laid ships along the edge unusually often, and that you search in much the same order every time.",
    );
    expect([isSearchMistake(report.form.worst), report.form.grades.at(-1)]).toEqual([
      false,
      review.gradeOf("Player1"),
    ]);
  });
});

it("says in plain mode what decided the game, after the result, as the review does", () => {
  const { path } = scratch();
  const { stdout } = battleship(path, "--brief --level hard --placement random --seed plain", everyCell());
  const [, explanation] = /successfully!\n(.+)\nGrade \d+ out of 100: you shot like easy\.\n/.exec(stdout);
  expect(explanation).toMatch(/^Your shooting lost it/);
  expect(battleship(path, "review --plain").stdout).toContain(`\n${explanation}\n`);
});
