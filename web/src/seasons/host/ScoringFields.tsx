import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../../api/client";
import type { SeasonRules } from "../../generated/http";
import { CountField } from "../../staff/CountField";
import { Checkbox, Disclosure, SelectField, TextField } from "../../ui";
import { useSettled } from "../../ui/useSettled";
import { scoringText, seasonText } from "../SeasonWords";
import { MOST_PLACES, MOST_POINTS, readTable, rulesOf, type DraftProps } from "./seasonDraft";
import "../../tournament/tournament.css";

const kinds = defineMessages({
  field: { id: "season.field", defaultMessage: "By place and field size" },
  outlasted: { id: "season.outlasted", defaultMessage: "By players outlasted" },
  table: { id: "season.ownTable", defaultMessage: "My own table" },
});
const KINDS = ["field", "outlasted", "table"] as const;
const PLACES = [1, 2, 3, 4, 5];

function Preview({ rules }: { rules: SeasonRules }) {
  const intl = useIntl();
  const settled = useSettled(JSON.stringify({ ...rules, name: "" }), 250) ?? "";
  const { data } = useQuery({
    queryKey: ["seasons", "preview", settled],
    queryFn: () => answer(api.POST("/api/seasons/preview", { body: JSON.parse(settled) as SeasonRules })),
    placeholderData: keepPreviousData,
  });
  if (!data) return null;
  return (
    <>
      <table className="figure-table">
        <thead>
          <tr>
            <th className="words">
              <FormattedMessage id="season.entries" defaultMessage="Entries" />
            </th>
            {PLACES.map((place) => (
              <th key={place}>
                <FormattedMessage
                  id="season.nth"
                  defaultMessage="{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}"
                  values={{ place }}
                />
              </th>
            ))}
            <th>
              <FormattedMessage id="season.lastPlace" defaultMessage="Last" />
            </th>
          </tr>
        </thead>
        <tbody>
          {data.samples.map(({ entries, points, last }) => (
            <tr key={entries}>
              <th scope="row">{entries}</th>
              {[...points, last].map((each, place) => (
                <td key={place}>{intl.formatNumber(each)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft small" role="status">
        <FormattedMessage
          id="season.soFar"
          defaultMessage="{count, plural, =0 {No finished tournament counts yet.} one {# finished tournament counts already.} other {# finished tournaments count already.}}"
          values={{ count: data.tournaments }}
        />
      </p>
    </>
  );
}

export function ScoringFields({ draft, change }: DraftProps) {
  const intl = useIntl();
  const unreadable = intl.formatMessage(
    {
      id: "season.tableProblem",
      defaultMessage: "List up to {places} whole numbers of {most, number} at most, such as 10, 6, 3.",
    },
    { places: MOST_PLACES, most: MOST_POINTS },
  );
  return (
    <>
      <SelectField
        name="scoring"
        label={intl.formatMessage(seasonText.points)}
        description={intl.formatMessage(scoringText[draft.kind])}
        options={KINDS.map((value) => ({ value, label: intl.formatMessage(kinds[value]) }))}
        value={draft.kind}
        onChange={(kind) => change({ kind })}
      />
      {draft.kind === "table" && (
        <>
          <TextField
            name="table"
            label={<FormattedMessage id="season.table" defaultMessage="From first place down" />}
            problem={readTable(draft.table) ? undefined : unreadable}
            value={draft.table}
            onChange={(table) => change({ table })}
          />
          <CountField
            name="others"
            label={<FormattedMessage id="season.others" defaultMessage="Every other place" />}
            max={MOST_POINTS}
            value={draft.others}
            onChange={(others) => change({ others })}
          />
        </>
      )}
      <Preview rules={rulesOf(draft)} />
    </>
  );
}

export function RareFields({ draft, change }: DraftProps) {
  return (
    <>
      <Checkbox
        name="only_best"
        label={<FormattedMessage id="season.onlyBest" defaultMessage="Count only each player’s best results" />}
        value={draft.best !== undefined}
        onChange={(on) => change({ best: on ? 8 : undefined })}
      />
      {draft.best !== undefined && (
        <CountField
          name="best"
          label={<FormattedMessage id="season.best" defaultMessage="How many results" />}
          min={1}
          max={1000}
          value={draft.best}
          onChange={(best) => change({ best })}
        />
      )}
      {draft.counts !== "picked" && (
        <Disclosure title={<FormattedMessage id="season.small" defaultMessage="Small fields and Twisters" />}>
          <CountField
            name="least_entries"
            label={<FormattedMessage id="season.least" defaultMessage="Fewest entries that count" />}
            min={2}
            max={20_000}
            value={draft.least}
            onChange={(least) => change({ least })}
          />
          <Checkbox
            name="twisters"
            label={<FormattedMessage id="season.twisters" defaultMessage="Count Twisters too" />}
            value={draft.twisters}
            onChange={(twisters) => change({ twisters })}
          />
        </Disclosure>
      )}
    </>
  );
}
