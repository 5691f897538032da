import { useEffect, useState } from "react";

/** Whether that long has passed since the component appeared. */
export function useElapsed(ms: number): boolean {
  const [hasElapsed, setElapsed] = useState(ms <= 0);
  useEffect(() => {
    const timer = setTimeout(setElapsed, ms, true);
    return () => clearTimeout(timer);
  }, [ms]);
  return hasElapsed;
}
