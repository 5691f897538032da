import type { Candidates } from "../../rules/candidates.ts";
import { itemAt } from "../../rules/list.ts";
import { widen } from "../../rules/placements.ts";
import type { Random } from "../../rules/random.ts";
import { meanField, type Prior, type WeightedPlacement } from "./mean-field.ts";
import {
  type Extension,
  type Fork,
  type SamplingPlan,
  type SamplingStep,
  samplingPlan,
} from "./sampling-plan.ts";

// Sequential Monte Carlo over layouts: a layout is a placement for every ship afloat.

/** Layouts, whole or part-built, each with a weight in proportion to the chance that it stands for. */
export class Layouts {
  size = 0;
  /** For each layout and each ship afloat, the index of its option. */
  readonly placements: Uint16Array;
  /** For each layout, a bit for each ship not yet placed. */
  readonly waiting: Int32Array;
  readonly weights: Float64Array;

  /** They are `exact` if they are all there are, and not a sample. */
  constructor(
    capacity: number,
    ships: number,
    readonly exact: boolean,
  ) {
    this.placements = new Uint16Array(capacity * ships);
    this.waiting = new Int32Array(capacity);
    this.weights = new Float64Array(capacity);
  }
}

/** Strides that spread points evenly round a circle, and never fall in step with one another. */
const EVEN_STRIDES = [2, 3, 5, 7, 11, 13, 19, 29, 31, 41, 43].map((prime) => Math.sqrt(prime) % 1);

/** Placements repeat through the layouts in long cycles. Restarting the sequences keeps them from lining up. */
const RESTART = 256;

/** Up to this many possible sets of ships waiting, the cost of working out forks is too small to count. */
const SHARED_FORKS = 2_000;

/**
 * Builds the layouts that fit the candidates breadth first, one step of the plan at a time. While a step
 * has no more than `width` outcomes, it keeps them all. Beyond that it keeps each with a chance in
 * proportion to its estimate, and divides its weight by that chance, so sums stay unbiased.
 */
export class LayoutSampler {
  readonly candidates: Candidates;
  readonly options: readonly WeightedPlacement[];
  readonly plan: SamplingPlan;
  private readonly ships: number;
  // The options again, flat for the hot loop. One more at the end meets nothing: it is "not yet placed".
  private readonly rows: Int32Array;
  private readonly cols: Int32Array;
  private readonly shares: Float64Array;
  private stridesUsed = 0;

  constructor(candidates: Candidates, prior: Prior) {
    this.candidates = candidates;
    this.options = meanField(candidates, prior);
    this.plan = samplingPlan(candidates, this.options);
    this.ships = this.plan.ships.length;
    this.rows = new Int32Array(this.options.length + 1);
    this.cols = new Int32Array(this.options.length + 1);
    this.shares = new Float64Array(this.options.length + 1);
    this.options.forEach(({ placement, share }, index) => {
      this.rows[index] = placement.rows;
      this.cols[index] = placement.cols;
      this.shares[index] = share;
    });
  }

  /** The widest sample that handles about `budget` ships in all. */
  widthWithin(budget: number): number {
    const { hits, groups } = this.candidates;
    // With many lengths of ship, hardly two layouts share a fork, and each must work out its own.
    const unplacedSets = groups.reduce((count, { ships }) => count * (ships + 1), 1);
    const perStep = this.ships * (unplacedSets > SHARED_FORKS ? groups.length / 2 : 1);
    return Math.ceil(budget / Math.max(1, perStep * (this.ships + hits.length)));
  }

  /** Part-built layouts that explain every hit. The ships that they leave unhit are not placed. */
  explainHits(width: number, random: Random): Layouts {
    const root = new Layouts(1, this.ships, true);
    root.size = 1;
    root.placements.fill(this.options.length);
    root.waiting[0] = (1 << this.ships) - 1;
    root.weights[0] = 1;
    return this.plan.hitSteps.reduce((from, step) => this.advance(from, step, width, random), root);
  }

  /** Places the unhit ships too. */
  complete(explained: Layouts, width: number, random: Random): Layouts {
    return this.plan.unhitSteps.reduce((from, step) => this.advance(from, step, width, random), explained);
  }

  /** Every whole layout, or nothing as soon as a step has more than `limit` outcomes. */
  listAll(explained: Layouts, limit: number): Layouts | undefined {
    let layouts = explained;
    for (const step of this.plan.unhitSteps) {
      if (!layouts.exact || this.sizeUp(layouts, step).children > limit) return undefined;
      // Nothing is dropped, so no random numbers are needed.
      layouts = this.advance(layouts, step, limit, () => 0);
    }
    return layouts;
  }

  private advance(from: Layouts, step: SamplingStep, width: number, random: Random): Layouts {
    if (from.size === 0) return from;
    const { children, estimate } = this.sizeUp(from, step);
    const keepsAll = children <= width;
    const to = new Layouts(Math.min(children, width + from.size + 1), this.ships, from.exact && keepsAll);
    const density = keepsAll ? Number.POSITIVE_INFINITY : width / estimate;
    // Two evenly spread sequences stand in for random numbers: one rounds the number kept, one picks which.
    const roundingStride = itemAt(EVEN_STRIDES, this.stridesUsed++ % EVEN_STRIDES.length);
    const phaseStride = itemAt(EVEN_STRIDES, this.stridesUsed++ % EVEN_STRIDES.length);
    let rounding = random();
    let phase = random();
    for (let parent = 0; parent < from.size; parent++) {
      const fork = step.forkFor(from.waiting[parent] as number);
      if (!step.hit && parent % RESTART === RESTART - 1) {
        rounding = random();
        phase = random();
      }
      rounding += roundingStride;
      rounding -= rounding | 0;
      const weight = from.weights[parent] as number;
      const extensions = this.extensionsOf(from, parent, step, fork);
      if (!extensions) {
        if (fork.estimateIfSkipped === 0) continue;
        const chance = Math.min(1, weight * fork.estimateIfSkipped * density);
        if (rounding < chance) this.copy(from, parent, to, weight / chance);
        continue;
      }
      for (let index = 0, owed = rounding; index < extensions.length; index++) {
        const extension = extensions[index] as Extension;
        const chance = Math.min(1, weight * extension.estimate * density);
        const expected = chance * extension.options.length;
        const due = owed + expected;
        const kept = Math.min(due | 0, extension.options.length);
        owed = due - kept;
        if (kept === 0) continue;
        phase += phaseStride;
        phase -= phase | 0;
        // An unhit ship sure to be tried shares its weight among the tries, so rounding adds no noise.
        const standsFor = !step.hit && expected >= 1 ? extension.options.length / kept : 1 / chance;
        this.branch(from, parent, to, extension, kept, phase, weight * extension.twins * standsFor);
      }
    }
    return to;
  }

  private sizeUp(from: Layouts, step: SamplingStep): { children: number; estimate: number } {
    let children = 0;
    let estimate = 0;
    for (let parent = 0; parent < from.size; parent++) {
      const fork = step.forkFor(from.waiting[parent] as number);
      const skips = !this.extensionsOf(from, parent, step, fork);
      children += skips ? 1 : fork.children;
      estimate += (from.weights[parent] as number) * (skips ? fork.estimateIfSkipped : fork.estimate);
    }
    return { children, estimate };
  }

  private extensionsOf(
    from: Layouts,
    parent: number,
    { hit }: SamplingStep,
    fork: Fork,
  ): readonly Extension[] | undefined {
    return hit && this.meets(from, parent, hit.rows, hit.cols) ? undefined : fork.extensions;
  }

  /** Tries `kept` of an extension's options, evenly spaced from `phase`, and adds those that clash with nothing. */
  private branch(
    from: Layouts,
    parent: number,
    to: Layouts,
    { ship, options }: Extension,
    kept: number,
    phase: number,
    weight: number,
  ): void {
    const { touching } = this.candidates.rules;
    const stride = options.length / kept;
    // From the middle of an option, so that rounding never skips one when all are kept.
    let at = ((phase * options.length) | 0) + 0.5;
    for (let left = kept; left > 0; left--, at += stride) {
      if (at >= options.length) at -= options.length;
      const option = options[at | 0] as number;
      const rows = this.rows[option] as number;
      const cols = this.cols[option] as number;
      if (this.meets(from, parent, touching ? rows : widen(rows), touching ? cols : widen(cols))) continue;
      const child = this.copy(from, parent, to, weight * (this.shares[option] as number));
      to.placements[child * this.ships + ship] = option;
      (to.waiting[child] as number) &= ~(1 << ship);
    }
  }

  private meets({ placements }: Layouts, layout: number, rows: number, cols: number): boolean {
    let met = 0;
    for (let at = layout * this.ships, end = at + this.ships; at < end; at++) {
      const option = placements[at] as number;
      // Negating a positive number sets its sign bit. A branch here would be mispredicted all the time.
      met |= -((this.rows[option] as number) & rows) & -((this.cols[option] as number) & cols);
    }
    return met < 0;
  }

  private copy(from: Layouts, parent: number, to: Layouts, weight: number): number {
    const { ships } = this;
    const child = to.size++;
    for (let ship = 0; ship < ships; ship++) {
      to.placements[child * ships + ship] = from.placements[parent * ships + ship] as number;
    }
    to.waiting[child] = from.waiting[parent] as number;
    to.weights[child] = weight;
    return child;
  }
}
