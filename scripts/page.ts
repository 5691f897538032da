import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** Builds the page that a friend's browser is served, and gives the files that it was made from. */
export async function buildPage(folder: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [
      { in: "page/main.tsx", out: "page" },
      { in: "page/page.css", out: "page" },
    ],
    outdir: folder,
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: "none",
    target: ["safari16", "chrome110", "firefox115"],
    define: { "process.env.NODE_ENV": '"production"' },
  });
  copyFileSync("page/index.html", join(folder, "index.html"));
  return Object.keys(metafile.inputs);
}
