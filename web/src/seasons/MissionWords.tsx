import { defineMessages, FormattedList, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import type { Bonus, Mission } from "../generated/http";
import { Money } from "../money/currencies";

export const goals: Record<Mission["goal"], MessageDescriptor> = defineMessages({
  hands: { id: "goal.hands", defaultMessage: "Play {n, plural, one {a cash hand} other {# cash hands}}" },
  "raked-hands": {
    id: "goal.rakedHands",
    defaultMessage: "Put chips into {n, plural, one {a raked pot} other {# raked pots}}",
  },
  "hands-won": { id: "goal.handsWon", defaultMessage: "Win {n, plural, one {a cash hand} other {# cash hands}}" },
  "big-hands": {
    id: "goal.bigHands",
    defaultMessage: "Show four of a kind or better in {n, plural, one {a cash hand} other {# cash hands}}",
  },
  tournaments: { id: "goal.tournaments", defaultMessage: "Play {n, plural, one {a tournament} other {# tournaments}}" },
  prizes: {
    id: "goal.prizes",
    defaultMessage: "Take a prize in {n, plural, one {a tournament} other {# tournaments}}",
  },
  "final-tables": {
    id: "goal.finalTables",
    defaultMessage:
      "Reach the final table of {n, plural, one {a multi-table tournament} other {# multi-table tournaments}}",
  },
  wins: { id: "goal.wins", defaultMessage: "Win {n, plural, one {a tournament} other {# tournaments}}" },
  "twister-wins": { id: "goal.twisterWins", defaultMessage: "Win {n, plural, one {a Twister} other {# Twisters}}" },
});

export const repeats = defineMessages({
  never: { id: "repeats.never", defaultMessage: "Once" },
  daily: { id: "repeats.daily", defaultMessage: "Every day" },
  weekly: { id: "repeats.weekly", defaultMessage: "Every week" },
  monthly: { id: "repeats.monthly", defaultMessage: "Every month" },
});

export const missionText = defineMessages({
  title: { id: "missions.title", defaultMessage: "Missions" },
  points: { id: "missions.promotionPoints", defaultMessage: "Promotion points" },
});

export function Task({ mission }: { mission: Pick<Mission, "goal" | "target" | "least_players"> }) {
  const task = useIntl().formatMessage(goals[mission.goal], { n: mission.target });
  return (
    <FormattedMessage
      id="missions.task"
      defaultMessage="{task}{least, plural, =2 {} other {, with at least # players}}."
      values={{ task, least: mission.least_players }}
    />
  );
}

export function BonusTicket({ bonus: { kind, value, currency } }: { bonus: Bonus }) {
  return (
    <FormattedMessage
      id="missions.ticket"
      defaultMessage="a {kind, select, tournament {tournament ticket} twister {Twister ticket} other {Free Blind}} worth {value}"
      values={{ kind, value: <Money value={value} code={currency} /> }}
    />
  );
}

export function Prize({ mission: { points, bonus } }: { mission: Mission }) {
  const text = useIntl().formatMessage(
    { id: "missions.points", defaultMessage: "{points, plural, one {# point} other {# points}}" },
    { points },
  );
  return <FormattedList value={[points > 0 && text, bonus && <BonusTicket key="t" bonus={bonus} />].filter(Boolean)} />;
}
