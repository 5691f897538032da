import { readFileSync, writeFileSync } from "node:fs";
import type { Model } from "../../src/engine/forecast/forecast.ts";
import { PRESETS, type Preset } from "../../src/rules/presets.ts";

const FILE = "src/engine/forecast/models.json";

/** Replaces the model of each preset that the command line names, or of all. */
export function refit(fit: (preset: Preset, before: Model) => Model): void {
  const [names = PRESETS.join()] = process.argv.slice(2);
  const rounded = (_key: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;
  const models: Record<Preset, Model> = JSON.parse(readFileSync(FILE, "utf8"));
  for (const preset of PRESETS.filter((name) => names.split(",").includes(name))) {
    models[preset] = fit(preset, models[preset]);
    writeFileSync(FILE, JSON.stringify(models, rounded));
    console.log(`Fitted ${preset}.`);
  }
}
