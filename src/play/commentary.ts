import { type Forecast, forecastOf, type Sides } from "../engine/forecast/forecast.ts";
import type { PlayedGame } from "../log/logged-mode.ts";
import type { Library } from "../review/coach.ts";
import { hasForecast, leadAfter, sidesIn } from "../review/course.ts";
import { playerName } from "../review/game-text.ts";
import { type Game, isSolo, opponentOf, type Player, personIn } from "../rules/game.ts";
import { hitsToWin } from "../rules/rules.ts";
import { isSunk } from "../rules/view.ts";

/** A turn of events that is worth a few words. Most turns have none. */
export interface Moment {
  /** The player for whom it is good news. */
  readonly player: Player;
  readonly text: string;
}

/** Watches one battle from the side of the person here: who is winning, and the big moments. It uses only what they can see. */
export class Commentary {
  /** Whether there will be a forecast. */
  readonly forecasts: boolean;
  forecast: Forecast | undefined;
  moment: Moment | undefined;
  private sides: Sides | undefined;
  private seen: Game;
  private personLeads: boolean | undefined;

  constructor(
    private readonly match: PlayedGame,
    wantsForecast: boolean,
  ) {
    this.forecasts = wantsForecast && hasForecast(match);
    this.seen = match.game;
  }

  /** Finds what is known of each side. Until then there is no forecast. */
  async prepare(library: Library): Promise<void> {
    this.sides = this.forecasts ? await sidesIn(library, this.match) : undefined;
  }

  catchUp(): this {
    const { seen: before, personLeads: led, sides } = this;
    const { game } = this.match;
    const person = personIn(game);
    const fired = game.volleys.slice(before.volleys.length);
    this.seen = game;
    if (sides && (game !== before || !this.forecast)) this.forecast = forecastOf(game, person, sides);
    if (this.forecast?.chance !== undefined) this.personLeads = leadAfter(led, this.forecast.chance);
    // A moment stays in sight until the person here has fired again.
    if (game.outcome || fired.some(({ player }) => game.roles[player] === "person")) this.moment = undefined;
    if (game.outcome) return this;
    if (led !== undefined && led !== this.personLeads)
      this.moment = momentFor(game, this.personLeads ? person : opponentOf(person), "lead");
    for (const { player } of fired) {
      const stage = stageOf(game, player);
      if (stage && stage !== stageOf(before, player)) this.moment = momentFor(game, player, stage);
    }
    return this;
  }
}

/** How near a player is to winning, by what both players have been told. */
export function stageOf(
  game: Pick<Game, "rules" | "volleys">,
  player: Player,
): "last-ship" | "last-hit" | undefined {
  const shots = game.volleys.flatMap((volley) => (volley.player === player ? volley.shots : []));
  const hitsLeft = hitsToWin(game.rules) - shots.filter(({ hit }) => hit).length;
  const [last, ...others] = game.rules.ships.filter((_, ship) => !isSunk({ shots }, ship));
  if (hitsLeft === 1) return "last-hit";
  return last && others.length === 0 && hitsLeft < last.length ? "last-ship" : undefined;
}

function momentFor(game: Game, player: Player, what: "lead" | "last-ship" | "last-hit"): Moment {
  const name = game.roles[player] === "level" ? "It" : playerName(game, player);
  const [has, is] = name === "You" ? ["have", "are"] : ["has", "is"];
  const texts = {
    lead: `${name} ${has} taken the lead.`,
    "last-ship": `${name} ${has} found ${game.roles[player] === "person" ? "the" : "your"} last ship.`,
    "last-hit": `${name} ${is} one hit from ${isSolo(game) ? "the end" : "winning"}.`,
  };
  return { player, text: texts[what] };
}
