import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of every package that has a file among `inputs`. It throws if one has none to show. */
export function licenceNotices(inputs: readonly string[]): string {
  const folderOf = (input: string): string | undefined =>
    /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0];
  const folders = [...new Set(inputs.flatMap((input) => folderOf(input) ?? []))].sort();
  const notices = folders.map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const text = licenceFile(folder) ?? licenceComment(inputs.filter((input) => folderOf(input) === folder));
    if (!text) throw new Error(`${name} has no licence notice to pass on`);
    const terms = license === "MIT" && !text.includes("Permission is") ? `\n${mitTerms()}` : "";
    return `${name} ${version} (${license})\n\n${text.trim()}\n${terms}`;
  });
  return ["Battleship's bundle holds code from these packages.\n", ...notices].join(
    `\n${"-".repeat(79)}\n\n`,
  );
}

/** For a notice that names the licence and leaves its terms out. */
function mitTerms(): string {
  return /Permission is[\s\S]*/.exec(licenceFile("node_modules/react") ?? "")?.[0] ?? "";
}

function licenceFile(folder: string): string | undefined {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return file && readFileSync(join(folder, file), "utf8");
}

/** Some packages carry their notice only at the top of their source. */
function licenceComment(files: readonly string[]): string | undefined {
  const comments = files.flatMap(
    (file) => readFileSync(file, "utf8").match(/(?:^\/\/.*\n|^\n)+|\/\*[\s\S]*?\*\//gm) ?? [],
  );
  return comments.find((comment) => /copyright/i.test(comment));
}
