// What the browser keeps between visits. One that forbids storage can still play, until the page is reloaded.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(key) || undefined;
  } catch {
    return undefined;
  }
}

/** With no value, it forgets. */
export function remember(key: string, value?: string): void {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
  } catch {
    // The value is only forgotten.
  }
}
