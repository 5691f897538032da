/**
 * Runs a full collection. Left to itself, V8 may let the heap grow to four times what is in use, and a running program
 * cannot lower that without making every code cache unusable. The same goes for this flag, so it is put back at once.
 */
export async function collectGarbage(): Promise<void> {
  const [{ setFlagsFromString }, { runInNewContext }] = await Promise.all([
    import("node:v8"),
    import("node:vm"),
  ]);
  setFlagsFromString("--expose-gc");
  const collect: () => void = runInNewContext("gc");
  setFlagsFromString("--no-expose-gc");
  collect();
}
