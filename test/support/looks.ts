/** What can be seen of a terminal cell's style. The text colour of a plain space cannot. */
export function lookOf(cell): string {
  const showsColour = cell.getChars().trim() || cell.isInverse() || cell.isUnderline();
  return [
    showsColour ? cell.getFgColor() : "",
    cell.getBgColor(),
    cell.isBold(),
    cell.isDim(),
    cell.isInverse(),
  ].join();
}
