import * as v from "valibot";
import { CELL, hex, ID, NAME, SAY, SHIP, some, upTo } from "../../play/messages.ts";
import { rulesFault } from "../../rules/random-fleet.ts";
import { accept, type Result, refuse } from "../../rules/result.ts";
import { ANNOUNCEMENTS, isBoardSize, MAX_SHIPS, MAX_SIDE } from "../../rules/rules.ts";
import { isShipList } from "../../rules/ship-list.ts";
import { TURN_RULES } from "../../rules/turn-rules.ts";

// The messages of a live game, as docs/design/protocol.md gives them. Keys that are not listed here are dropped.

export const PROTOCOL = 2;

const SHIP_INDEX = v.optional(upTo(MAX_SHIPS - 1));
const SHOT = v.pipe(
  v.object({ cell: CELL, hit: v.boolean(), sunk: SHIP_INDEX, struck: SHIP_INDEX, wreck: v.optional(SHIP) }),
  v.transform((shot) => ({ ...shot, sunk: shot.sunk })),
);
/** As `--fleet` can give it, with room for the number that tells like ships apart. */
const SHIP_NAME = v.pipe(v.string(), v.regex(/^(?!\s)[^,]{1,28}(?<!\s)$/u));
const RULES = v.pipe(
  v.object({
    rows: upTo(MAX_SIDE),
    cols: upTo(MAX_SIDE),
    ships: some(
      v.object({ name: SHIP_NAME, length: upTo(MAX_SIDE), letter: v.pipe(v.string(), v.regex(/^[a-z]$/)) }),
    ),
    turns: v.picklist(TURN_RULES),
    touching: v.boolean(),
    announce: v.picklist(ANNOUNCEMENTS),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;
    const rules = dataset.value;
    const names = new Set(rules.ships.map(({ name }) => name.replace(/\s+/g, " ")));
    if (
      !isBoardSize(rules) ||
      !isShipList(rules.ships) ||
      names.size < rules.ships.length ||
      rulesFault(rules)
    )
      addIssue();
  }),
);

/** Every version's hello has this much. */
const ANY_HELLO = v.object({ type: v.literal("hello"), protocol: upTo(Number.MAX_SAFE_INTEGER) });

const MESSAGE = v.variant("type", [
  v.object({
    ...ANY_HELLO.entries,
    name: NAME,
    round: upTo(Number.MAX_SAFE_INTEGER),
    heard: upTo(Number.MAX_SAFE_INTEGER),
    moves: v.optional(v.pipe(v.string(), v.regex(/^(?:\d+,\d+ |hint )*$/))),
    fleet: v.optional(hex(64)),
    yours: v.optional(upTo(Number.MAX_SAFE_INTEGER)),
    rules: v.optional(RULES),
    line: v.optional(v.nullable(ID)),
  }),
  v.object({
    type: v.literal("bye"),
    why: v.picklist(["taken", "differ", "fault"]),
    fault: v.optional(v.pipe(v.string(), v.regex(/^[\w ,]{1,80}$/))),
  }),
  v.object({ type: v.literal("ping"), last: v.optional(v.boolean()) }),
  v.object({ ...SAY.entries, id: v.optional(ID) }),
  v.object({ type: v.literal("commit"), fleet: hex(64), coin: hex(64) }),
  v.object({ type: v.literal("coin"), coin: hex(32) }),
  v.object({ type: v.literal("fire"), cells: some(CELL) }),
  v.object({ type: v.literal("answer"), shots: some(SHOT) }),
  v.object({ type: v.literal("hint") }),
  v.object({ type: v.literal("resign") }),
  v.object({
    type: v.literal("reveal"),
    fleet: v.pipe(v.array(SHIP), v.maxLength(MAX_SHIPS), v.readonly()),
    salt: hex(32),
  }),
  v.object({ type: v.literal("done") }),
]);

export type Message = v.InferOutput<typeof MESSAGE>;
export type Hello = Extract<Message, { type: "hello" }>;
export type Bye = Extract<Message, { type: "bye" }>;
export type GameMessage = Exclude<Message, { type: "hello" | "ping" | "bye" | "say" }>;

/** A fault is worded to follow "the other side", as in "sent a message that cannot be read". It never quotes what was sent. */
export function parseMessage(line: string): Result<Message, string> {
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch {
    return refuse("sent a message that cannot be read");
  }
  if (v.is(ANY_HELLO, data) && data.protocol !== PROTOCOL)
    return refuse(
      data.protocol > PROTOCOL
        ? "has a newer Battleship, so you should upgrade"
        : "has an older Battleship, so your friend should upgrade",
    );
  const message = v.safeParse(MESSAGE, data, { abortEarly: true });
  if (message.success) return accept(message.output);
  return refuse(`sent a message with a bad ${message.issues[0].path?.[0]?.key ?? "form"}`);
}
