export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Pasting a log into a message or a web page can change its spaces. */
export function sameWords(a: string, b: string): boolean {
  return a === b || a.replace(/\s+/g, " ") === b.replace(/\s+/g, " ");
}

/** Rounding never gives 0% or 100%, which would say that something is certain. */
export function percent(chance: number): string {
  if (chance >= 0.995 && chance < 1) return ">99%";
  return chance > 0 && chance < 0.005 ? "<1%" : `${Math.round(chance * 100)}%`;
}
