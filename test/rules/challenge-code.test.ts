import fc from "fast-check";
import { expect, it } from "vitest";
import { formatChallenge, parseChallenge } from "../../src/notation/challenge-code.ts";
import { range } from "../../src/rules/list.ts";
import { PRESET_TABLE, PRESETS } from "../../src/rules/presets.ts";
import { stream } from "../../src/rules/random.ts";
import { randomFleet } from "../../src/rules/random-fleet.ts";
import { unwrap } from "../../src/rules/result.ts";
import { STANDARD_RULES } from "../../src/rules/rules.ts";
import { occupancyOf, placementFault } from "../../src/rules/ship.ts";
import { anyRules } from "../support/games.ts";
import { fleetOf, LARGEST_RULES } from "../support/positions.ts";

const FLEET = fleetOf(STANDARD_RULES, "02H 34V 73H 29V 10H");
const CODE = formatChallenge({ rules: STANDARD_RULES, fleet: FLEET });
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** The text with the check characters that it needs, as only someone who forges a code would add them. */
function forged(body: string): string {
  const rest = [...`${body}000`].reduce((all, char) => (all * 32 + ALPHABET.indexOf(char)) % 32749, 1);
  return body + [10, 5, 0].map((shift) => ALPHABET[(((32749 - rest) % 32749) >> shift) & 31]).join("");
}

it("writes codes as it always has", () => {
  const houseCodes = PRESETS.slice(1, 4).map((preset) =>
    formatChallenge({
      rules: PRESET_TABLE[preset],
      fleet: randomFleet(PRESET_TABLE[preset], stream("pinned", "")),
    }),
  );
  expect([CODE, ...houseCodes]).toEqual([
    "BSAQ-CDX1-8Z77",
    "CQ90-7JP1-0GD1-PVKJ",
    "CRP9-XD8T-0KC5-GD5A-TPJH-1F",
    "C6N1-7T5Q-F8KH-QSV8-8VSV-AF0B-B01C-9MJ9-6AK",
  ]);
});

it("reads back any fleet under any rules, within the limits on length", () => {
  const rules = fc.oneof(fc.constantFrom(STANDARD_RULES, LARGEST_RULES), anyRules());
  fc.assert(
    fc.property(rules, fc.string(), (rules, seed) => {
      const challenge = { rules, fleet: randomFleet(rules, stream(seed, "")) };
      const code = formatChallenge(challenge);
      expect(parseChallenge(code)).toEqual({ ok: true, value: challenge });
      expect(code.length).toBeLessThanOrEqual(rules === STANDARD_RULES ? 16 : 200);
    }),
    { seed: 18 },
  );
});

it("takes no notice of case, spaces, hyphens or look-alikes", () => {
  const code = range(99)
    .map((seed) =>
      formatChallenge({ rules: STANDARD_RULES, fleet: randomFleet(STANDARD_RULES, stream(`${seed}`, "")) }),
    )
    .find((text) => /0.*1/.test(text));
  for (const typed of [
    code.toLowerCase(),
    code.replaceAll("-", " "),
    code.replaceAll("-", "–"),
    code.replace("0", "O").replace("1", "l"),
    `$ battleship solo ${code}\n`,
  ])
    expect(unwrap(parseChallenge(typed))).toEqual(unwrap(parseChallenge(code)));
});

it("refuses any one wrong character, and any two neighbours swapped, as a slip", () => {
  const russian = formatChallenge({
    rules: PRESET_TABLE.russian,
    fleet: randomFleet(PRESET_TABLE.russian, stream("", "")),
  });
  for (const chars of [CODE, russian].map((code) => [...code.replaceAll("-", "")])) {
    const slips = chars.flatMap((char, at) => [
      ...[...`${ALPHABET}U`].map((other) => chars.with(at, other)),
      ...(at > 0 ? [chars.with(at, chars[at - 1]).with(at - 1, char)] : []),
    ]);
    for (const slip of slips.map((text) => text.join("")).filter((text) => text !== chars.join("")))
      expect(parseChallenge(slip)).toMatchObject({ fault: expect.stringMatching(/slip/) });
  }
});

it("shows nothing of a small move in a like code", () => {
  const moved = formatChallenge({ rules: STANDARD_RULES, fleet: FLEET.with(4, { ...FLEET[4], col: 1 }) });
  expect([...moved].filter((char, at) => char !== CODE[at]).length).toBeGreaterThan(7);
});

it("never throws, and gives only legal fleets, whatever passes the check", () => {
  const faults = new Set();
  const body = (start: string, min: number, max: number) =>
    fc
      .string({ unit: fc.constantFrom(...ALPHABET), minLength: min, maxLength: max })
      .map((text) => forged(start + text));
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: "binary" }), body("B", 8, 8), body("C", 0, 30), body("D", 8, 8)),
      (text) => {
        const challenge = parseChallenge(text);
        faults.add(challenge.ok || challenge.fault.slice(10, 28));
        if (!challenge.ok) return;
        const { rules, fleet } = challenge.value;
        expect(
          fleet.map((ship, index) => placementFault(occupancyOf(rules, fleet.slice(0, index)), ship)),
        ).toEqual(rules.ships.map(() => undefined));
      },
    ),
    { seed: 19, numRuns: 4000 },
  );
  expect(faults).toEqual(
    new Set([true, "has a slip in it. ", "holds a fleet that", "holds rules past t", "comes from a newer"]),
  );
});
