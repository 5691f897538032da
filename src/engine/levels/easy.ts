import { shuffled } from "../../rules/random.ts";
import { openCells } from "../../rules/view.ts";
import type { Shooter } from "../shooter.ts";

/** Fires anywhere that it has not fired before. */
export const easy: Shooter = (view, count, random) => shuffled(random, openCells(view)).slice(0, count);
