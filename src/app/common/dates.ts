import { localTime } from "./messages.ts";

// A date is a day of the calendar, written YYYY-MM-DD. Counting in UTC keeps clock changes out of it.

const DAY_MS = 86_400_000;

/** The date that the person's own clock shows. */
export function localDate(time: Date): string {
  return localTime(time.toISOString()).slice(0, "YYYY-MM-DD".length);
}

export function dayBefore(date: string): string {
  return dateAt(Date.parse(date) - DAY_MS);
}

/** Why there is no daily board for that text, if there is none. */
export function dateFault(text: string, today: string): string | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return `Write the date as YYYY-MM-DD, such as ${today}.`;
  const time = Date.parse(text);
  if (Number.isNaN(time) || dateAt(time) !== text) return `There is no such date as ${text}.`;
  return text > today ? `${text} is in the future. Today is ${today}.` : undefined;
}

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}
