import { FormattedMessage, useIntl } from "react-intl";
import PastRounds from "../house/history/PastRounds";
import { gameNames, type GameName } from "../house/words";
import { SelectField } from "../ui";
import { useFilters, withQuery } from "./filters";
import { HistoryPage } from "./HistoryPage";
import { NoHands } from "./NoHands";
import { PeriodFields, periodOf } from "./Period";

export default function RoundsPage() {
  const intl = useIntl();
  const filters = useFilters();
  const { since, until } = periodOf(filters);
  const search = { since, before: until, game: (filters.get("game") || undefined) as GameName | undefined };
  return (
    <HistoryPage
      actions={
        <>
          <a className="button plain regular" href={withQuery("/api/house-games/rounds.csv", search)} download>
            <FormattedMessage id="history.exportRounds" defaultMessage="Export as CSV" />
          </a>
          <a className="button plain regular" href={withQuery("/api/house-games/rounds.jsonl", search)} download>
            <FormattedMessage id="history.exportProofs" defaultMessage="Export with proofs" />
          </a>
        </>
      }
    >
      <search className="history-fields">
        <SelectField
          name="game"
          label={<FormattedMessage id="history.game" defaultMessage="Game" />}
          options={[
            { value: "", label: intl.formatMessage({ id: "history.any", defaultMessage: "Any" }) },
            ...Object.entries(gameNames).map(([value, name]) => ({ value, label: intl.formatMessage(name) })),
          ]}
          value={filters.get("game")}
          onChange={(game) => filters.set({ game })}
        />
        <PeriodFields filters={filters} />
      </search>
      <PastRounds search={search} none={filters.any ? <NoHands filters={filters} /> : undefined} />
    </HistoryPage>
  );
}
