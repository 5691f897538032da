import { isatty } from "node:tty";
import { parentPort } from "node:worker_threads";
import type { Host, Launch } from "./cli/host.ts";
import { serveTasks } from "./cli/pool.ts";
import { internalErrorText, run } from "./cli/program.ts";
import { causeOf, errorCode } from "./store/files.ts";
import { print } from "./terminal/dialogue.ts";
import { FAILED } from "./text/failure.ts";

const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 };

/** Worker threads come through here too. */
export async function main(launch: Launch): Promise<void> {
  if (parentPort) return serveTasks(parentPort);
  const host: Host = {
    ...launch,
    // Node builds each stream when it is first touched, which takes time.
    get stdin() {
      return process.stdin;
    },
    stdout: process.stdout,
    get stderr() {
      return process.stderr;
    },
    env: process.env,
    isTerminal: (stream) => isatty(DESCRIPTORS[stream]),
    now: () => new Date(),
  };
  const stop = (message: string): never => {
    // On exit, so that a screen has given the terminal back first.
    process.once("exit", () => print(host.stderr, [message]));
    process.exit(FAILED);
  };
  process.on("uncaughtException", (error) => stop(internalErrorText(host, error)));
  process.stdout.on("error", (error) => {
    // A reader that has had enough, such as `head`, or a terminal that was closed.
    if (errorCode(error) === "EPIPE" || errorCode(error) === "EIO") process.exit();
    stop(`Cannot write the output: ${causeOf(error)}.`);
  });
  process.exitCode = await run(host, process.argv.slice(2));
}
