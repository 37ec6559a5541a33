import { defineMessages } from "react-intl";
import type { Mission } from "../../generated/http";

type Template = Pick<Mission, "target" | "repeats" | "least_players" | "points">;

export const templateNames = defineMessages({
  "raked-hands": { id: "mission.rakedHands", defaultMessage: "Regular" },
  hands: { id: "mission.hands", defaultMessage: "Daily warm-up" },
  "hands-won": { id: "mission.handsWon", defaultMessage: "Pot collector" },
  "big-hands": { id: "mission.bigHands", defaultMessage: "Monster hand" },
  tournaments: { id: "mission.tournaments", defaultMessage: "Tournament regular" },
  prizes: { id: "mission.prizes", defaultMessage: "In the money" },
  "final-tables": { id: "mission.finalTables", defaultMessage: "Final table" },
  wins: { id: "mission.wins", defaultMessage: "Champion" },
  "twister-wins": { id: "mission.twisterWins", defaultMessage: "Twister hat trick" },
});

/** Each asks for more than two players, so that two friends cannot complete it by passing chips to and fro. */
export const templates: Record<Mission["goal"], Template> = {
  "raked-hands": { target: 100, repeats: "weekly", least_players: 3, points: 100 },
  hands: { target: 25, repeats: "daily", least_players: 3, points: 10 },
  "hands-won": { target: 50, repeats: "weekly", least_players: 3, points: 50 },
  "big-hands": { target: 1, repeats: "never", least_players: 3, points: 100 },
  tournaments: { target: 4, repeats: "monthly", least_players: 4, points: 100 },
  prizes: { target: 3, repeats: "monthly", least_players: 4, points: 150 },
  "final-tables": { target: 1, repeats: "never", least_players: 4, points: 100 },
  wins: { target: 1, repeats: "never", least_players: 4, points: 200 },
  "twister-wins": { target: 3, repeats: "weekly", least_players: 3, points: 50 },
};
