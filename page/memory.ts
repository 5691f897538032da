// What the browser keeps between visits. One that forbids storage can still play, until the page is reloaded.

export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(key) || undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value = ""): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The value is only forgotten.
  }
}
