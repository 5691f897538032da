import { peeksAt } from "../../engine/levels/cheat.ts";
import { chooseShots, computerFleet, shotRequest } from "../../engine/levels/computer-player.ts";
import type { GameRecord } from "../../log/record.ts";
import { formatCell } from "../../notation/notation.ts";
import {
  type Checking,
  checkFirst,
  checkSealed,
  type Finding,
  failure,
  failureAt,
} from "../../review/verify.ts";
import { sameCell } from "../../rules/cell.ts";
import { itemAt } from "../../rules/list.ts";
import { statesOf } from "../../rules/moves.ts";
import { rulesFault } from "../../rules/random-fleet.ts";
import { sameFleet } from "../../rules/ship.ts";
import { counted } from "../../text/words.ts";
import { type ComputerHeader, sittingsOf } from "./header.ts";
import { olderVersionText, opponentAsItIs } from "./memory.ts";

/** Plays the computer's part again, from the seed and from only what it could see. */
export function verifyComputer(record: GameRecord<ComputerHeader>, checking: Checking): Finding[] {
  return [
    ...checkSealed(record, checking.log),
    checkSetup(record, checking),
    ...checkShots(record, checking),
  ];
}

function checkSetup(record: GameRecord<ComputerHeader>, { log }: Checking): Finding {
  const { header } = record;
  const wrongFirst = checkFirst(record, header.seed);
  if (wrongFirst) return wrongFirst;
  const computer = opponentAsItIs(log, record);
  if (
    computer.ok &&
    !rulesFault(header.rules) &&
    sameFleet(computerFleet(computer.value, header.rules), header.fleets.Player2)
  )
    return { kind: "ok", text: "The seed gives that fleet, and who went first." };
  const excuse = computer.ok ? olderVersionText(computer.value.level, header.shooter) : computer.fault;
  return excuse
    ? { kind: "unchecked", text: `Whether the seed gives the sealed fleet: ${excuse}.` }
    : failureAt(record, "seal", "the sealed fleet is not the one the seed gives");
}

function checkShots(record: GameRecord<ComputerHeader>, { log, onMove }: Checking): Finding[] {
  const { header, game } = record;
  const positions = statesOf(game);
  const sittings = sittingsOf(record).map((sitting) => ({
    computer: opponentAsItIs(log, { header: { ...header, shooter: sitting.shooter } }),
    ...sitting,
  }));
  const checked: number[] = [];
  const unchecked = new Map<string, number>();
  for (const [index, { player, firstNumber, shots }] of game.volleys.entries()) {
    const { computer, shooter } =
      sittings.findLast(({ after }) => after < firstNumber) ?? itemAt(sittings, 0);
    if (game.roles[player] !== "level") continue;
    onMove(firstNumber);
    const aimed = computer.ok ? chooseShots(shotRequest(computer.value, itemAt(positions, index))) : [];
    const wrong = shots.findIndex((shot, at) => !computer.ok || !sameCell(shot.cell, itemAt(aimed, at)));
    const excuse = computer.ok ? olderVersionText(computer.value.level, shooter) : computer.fault;
    if (wrong < 0) checked.push(...shots.map((_, at) => firstNumber + at));
    else if (excuse) unchecked.set(excuse, (unchecked.get(excuse) ?? 0) + shots.length);
    else {
      const reason = `from this seed and view the computer fires at ${formatCell(header.coords, itemAt(aimed, wrong))}`;
      return [failure({ line: itemAt(record.replay.shotLines, firstNumber + wrong - 1), reason })];
    }
  }
  const peeked = checked.filter((number) => peeksAt(header.seed, header.cheat, number));
  const honest = counted(checked.length - peeked.length, "computer shot");
  const findings: Finding[] = [];
  if (checked.length > peeked.length)
    findings.push({
      kind: "ok",
      text: `${honest} came out again from the seed and from only what it could see.`,
    });
  if (header.cheat > 0 && checked.length > 0) {
    const moves = peeked.length > 0 ? `: moves ${peeked.join(", ")}` : "";
    findings.push({
      kind: "cheat",
      text: `With cheat ${header.cheat}, ${counted(peeked.length, "shot")} peeked${moves}.`,
    });
  }
  for (const [why, count] of unchecked)
    findings.push({ kind: "unchecked", text: `How ${counted(count, "computer shot")} were chosen: ${why}.` });
  return findings;
}
