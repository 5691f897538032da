// `npm run dev`: the game from its source, on stock Ink, with stack traces. Worker threads run this file too.
import { fileURLToPath } from "node:url";
import { register } from "tsx/esm/api";

register();
process.setSourceMapsEnabled(true);
const { main } = await import("../src/main.ts");
await main({
  program: fileURLToPath(import.meta.url),
  pageFolder: fileURLToPath(new URL("../dist/page", import.meta.url)),
  command: "npm run dev",
  showsStacks: true,
});
