import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";

/** A shell command, with the processes that it starts in its own group. */
export interface ProcessGroup {
  /** Its stderr is ours. */
  readonly shell: ChildProcessByStdio<Writable, Readable, null>;
  kill(): void;
}

/** Where there are process groups, the command never outlives this process, however this one ends. */
export function startProcessGroup(command: string): ProcessGroup {
  const hasGroups = process.platform !== "win32";
  // In a group of its own it can be killed whole, and Ctrl-C reaches only us.
  const shell = spawn(command, { shell: true, detached: hasGroups, stdio: ["pipe", "pipe", "inherit"] });
  const { pid } = shell;
  if (pid === undefined) return { shell, kill() {} };
  if (!hasGroups) return { shell, kill: () => killWindowsTree(pid) };

  // If we are killed, no code of ours runs. The watcher's input then ends, and it does the job.
  const watcher = spawn("/bin/sh", ["-c", `read _; kill -s KILL -- -${pid}`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  }).on("error", () => {});
  return {
    shell,
    kill() {
      try {
        process.kill(-pid, "SIGKILL");
      } catch {
        // Every process of the group has ended already.
      }
      watcher.kill("SIGKILL");
    },
  };
}

function killWindowsTree(pid: number): void {
  spawn("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" }).on("error", () => {});
}
