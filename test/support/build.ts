import { execFileSync } from "node:child_process";

/** Some tests run the built program. However Vitest was started, they never get a stale one. */
export default function setup(project) {
  const build = () => void execFileSync(process.execPath, ["scripts/setup.mjs"], { stdio: "inherit" });
  build();
  project.onTestsRerun(build);
}
