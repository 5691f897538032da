// `npm start`. It is one process, so that the game gets the signals that npm passes on.
import "./setup.mjs";
import { createRequire } from "node:module";

await createRequire(import.meta.url)("../dist/battleship.cjs").launch("npm start");
