import * as v from "valibot";
import { nameFault } from "../log/header.ts";
import { MAX_SHIPS, MAX_SIDE } from "../rules/rules.ts";
import { chatFault } from "./chat.ts";

// The parts that messages from another terminal and from a browser have in common.

export const MAX_MESSAGE_BYTES = 16 * 1024;

export const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
export const hex = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[\\da-f]{${length}}$`)));
/** No fleet and no volley has more than `MAX_SHIPS` of anything. */
export const some = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(MAX_SHIPS));

export const CELL = v.object({ row: upTo(MAX_SIDE - 1), col: upTo(MAX_SIDE - 1) });
export const SHIP = v.object({ ...CELL.entries, length: upTo(MAX_SIDE), direction: v.picklist(["H", "V"]) });

export const NAME = v.pipe(
  v.string(),
  v.check((name) => !nameFault(name)),
);
export const ID = hex(32);
export const SAY = v.object({
  type: v.literal("say"),
  text: v.pipe(
    v.string(),
    v.check((text) => !chatFault(text)),
  ),
});
