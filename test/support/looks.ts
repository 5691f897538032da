const colourName = (isDefault, isRgb, colour) =>
  isDefault ? "default" : isRgb ? `#${colour.toString(16).padStart(6, "0")}` : String(colour);

/** What can be seen of a terminal cell's style, in words. The text colour of a plain space cannot. */
export function lookOf(cell): string {
  const showsText = cell.getChars().trim() || cell.isInverse() || cell.isUnderline();
  const effects = ["Bold", "Dim", "Inverse", "Underline"].filter((effect) => cell[`is${effect}`]());
  return [
    ...(showsText ? [colourName(cell.isFgDefault(), cell.isFgRGB(), cell.getFgColor()), ...effects] : []),
    "on",
    colourName(cell.isBgDefault(), cell.isBgRGB(), cell.getBgColor()),
  ]
    .join(" ")
    .toLowerCase();
}
