import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import type { Season, SeasonRules } from "../generated/http";
import { Badge } from "../ui";

export const seasonText = defineMessages({
  title: { id: "seasons.title", defaultMessage: "Seasons" },
  rank: { id: "seasons.rank", defaultMessage: "Rank" },
  player: { id: "seasons.player", defaultMessage: "Player" },
  points: { id: "seasons.points", defaultMessage: "Points" },
  you: { id: "seasons.you", defaultMessage: "You" },
});

export const scoringText: Record<"field" | "outlasted" | "table", MessageDescriptor> = defineMessages({
  field: {
    id: "scoring.field",
    defaultMessage: "100 × √(entries ÷ place): last place gets 100, and a larger field pays more.",
  },
  outlasted: { id: "scoring.outlasted", defaultMessage: "One point for playing, and one for each entry outlasted." },
  table: { id: "scoring.table", defaultMessage: "Fixed points for each place, whatever the field." },
});

export function useSeasonDates(): (rules: SeasonRules) => string {
  const intl = useIntl();
  return ({ first_day, last_day }) =>
    intl.formatDateTimeRange(new Date(first_day), new Date(last_day), { dateStyle: "medium", timeZone: "UTC" });
}

export function SeasonBadges({ season: { state, rules } }: { season: Season }) {
  return (
    <>
      <Badge tone={state === "running" ? "good" : "plain"}>
        <FormattedMessage
          id="seasons.state"
          defaultMessage="{state, select, running {Running} upcoming {To come} other {Over}}"
          values={{ state }}
        />
      </Badge>
      {rules.groups?.map((group) => (
        <Badge key={group}>{group}</Badge>
      ))}
    </>
  );
}

export function Leaders({ season: { leaders, state } }: { season: Season }) {
  const intl = useIntl();
  if (!leaders[0]) return null;
  return (
    <FormattedMessage
      id="seasons.leaders"
      defaultMessage="{state, select, over {Won by} other {Led by}} {names} with {points, plural, one {# point} other {# points}}"
      values={{
        state,
        points: leaders[0].points,
        names: <strong key="names">{intl.formatList(leaders.map(({ nickname }) => nickname))}</strong>,
      }}
    />
  );
}

export function HowItCounts({ rules }: { rules: SeasonRules }) {
  const intl = useIntl();
  const { picked, name_has, groups = [], twisters, least_entries, best, scoring } = rules;
  return (
    <>
      <p>
        {picked ? (
          <FormattedMessage id="seasons.countsPicked" defaultMessage="The host picks the tournaments that count." />
        ) : (
          <FormattedMessage
            id="seasons.counts"
            defaultMessage="Every tournament{grouped, select, true { for {groups}} other {}}{named, select, true { with “{name}” in its name} other {}} that starts in these dates counts{least, plural, =2 {} other {, if it has at least # entries}}. {twisters, select, true {Twisters count too.} other {Twisters do not.}}"
            values={{
              grouped: String(groups.length > 0),
              groups: intl.formatList(groups, { type: "disjunction" }),
              named: String(Boolean(name_has)),
              name: name_has,
              least: least_entries,
              twisters: String(twisters),
            }}
          />
        )}
      </p>
      <p>
        {scoring?.kind === "table" ? (
          <FormattedMessage
            id="seasons.table"
            defaultMessage="From first place down, the points are {table}, and {others, number} for every other place."
            values={{ table: scoring.table?.join(", "), others: scoring.others }}
          />
        ) : (
          intl.formatMessage(scoringText[scoring?.kind ?? "field"])
        )}
      </p>
      <p>
        <FormattedMessage
          id="seasons.fine"
          defaultMessage="{best, plural, =0 {All your results count.} one {Your best result counts.} other {Your best # results count.}} Only your best entry in a tournament scores, and players who tie share their places’ points."
          values={{ best: best ?? 0 }}
        />
      </p>
    </>
  );
}
