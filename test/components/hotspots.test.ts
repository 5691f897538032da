import { expect, it } from "vitest";
import { Hotspots } from "../../components/widgets/Hotspot.tsx";
import { allCells } from "../../src/rules/cell.ts";
import { cellOn, mouse } from "../support/command.ts";
import { movesIn } from "../support/games.ts";
import { startScreens } from "../support/screens.ts";

it("hands a click to a hotspot only from inside it", () => {
  const hotspots = new Hotspots(() => {});
  const yogaNode = {
    getComputedLeft: () => 2,
    getComputedTop: () => 1,
    getComputedLayout: () => ({ width: 2, height: 2 }),
  };
  const reached = [];
  hotspots.add({ yogaNode }, ({ x, y }) => reached.push(`${x},${y}`));
  for (const { row, col } of allCells({ rows: 6, cols: 6 }))
    hotspots.point({ name: "click", x: col, y: row });
  expect(reached).toEqual(["0,0", "1,0", "0,1", "1,1"]);
});

it("fires at no cell on a click just outside the grid", async () => {
  const { game, folder } = await startScreens("solo --seed edge --no-motion", "Target");
  const [first, last] = [cellOn(game, "Player2", 0, 0), cellOn(game, "Player2", 9, 9)];
  const outside = [
    { ...first, x: first.x - 2 },
    { ...first, y: first.y - 1 },
    { ...last, x: last.x + 2 },
    { ...last, y: last.y + 1 },
  ];
  for (const place of outside) {
    await game.press(`${mouse(0, place)}?`, "Rules and keys");
    await game.press("?", "Target");
    expect(game.screen).not.toMatch(/off the board/);
  }
  await game.press(mouse(0, { ...last, x: last.x + 1 }), /9,9 is a/);
  expect(movesIn(folder.read())).toHaveLength(1);
});
