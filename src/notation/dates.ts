// A date is a day of the calendar, written YYYY-MM-DD. Counting in UTC keeps clock changes out of it.

const DAY_MS = 86_400_000;
/** No clock is more than 14 hours ahead of UTC. */
const FURTHEST_EAST_MS = 14 * 3_600_000;

/** The date that the person's own clock shows. */
export function localDate(time: Date): string {
  return localTime(time.toISOString()).slice(0, "YYYY-MM-DD".length);
}

/** How long it is until the person's own clock shows the next date, such as "7 h" or "20 min". */
export function timeToTomorrow(now: Date): string {
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now.getTime()) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

export function daysAfter(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MS);
}

export function isDate(text: string): boolean {
  return !Number.isNaN(Date.parse(text)) && dateAt(Date.parse(text)) === text;
}

/** Why there is no daily board for that text, if there is none. A day has one as soon as it has begun anywhere. */
export function dateFault(text: string, now: Date): string | undefined {
  const today = localDate(now);
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return `Write the date as YYYY-MM-DD, such as ${today}.`;
  if (!isDate(text)) return `There is no such date as ${text}.`;
  return text > dateAt(now.getTime() + FURTHEST_EAST_MS)
    ? `${text} is in the future. Today is ${today}.`
    : undefined;
}

function dateAt(time: number): string {
  return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}

/** A game's start as the person's own clock showed it. */
export function localTime(started: string): string {
  const time = new Date(started);
  if (Number.isNaN(time.getTime())) return started;
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace("T", " ");
}
