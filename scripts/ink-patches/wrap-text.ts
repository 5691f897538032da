/** Ink's own, less its cache, which keeps every text that it has ever seen. Its packages load when first used. */
export default function wrapText(text: string, width: number, how: string): string {
  if (how === "wrap") return require("wrap-ansi").default(text, width, { trim: false, hard: true });
  if (!how.startsWith("truncate")) return text;
  const position = how === "truncate-middle" ? "middle" : how === "truncate-start" ? "start" : "end";
  return require("cli-truncate").default(text, width, { position });
}
