import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useSession } from "../api/session";
import type { Currency, HandResults } from "../generated/http";
import { signed } from "../house/words";
import { formatAmount } from "../money/amount";
import { Loaded } from "../people/Loaded";
import { Checkbox } from "../ui";
import { Chart } from "./Chart";
import { useFilters } from "./filters";
import { GameFields, scopeOf, usePlayedGames } from "./GameFields";
import { HistoryPage } from "./HistoryPage";
import { NoHands } from "./NoHands";
import { PeriodFields } from "./Period";
import { Statistics } from "./Statistics";

/** In big blinds, unless it has a currency. */
function Course({ points, currency }: Pick<HandResults, "points"> & { currency?: Currency }) {
  const intl = useIntl();
  const unit = currency && 10 ** currency.decimals;
  const line = useMemo(
    () => ({
      hands: [0, ...points.map(({ hands }) => hands)],
      at: [points[0]?.at ?? 0, ...points.map(({ at }) => at)],
      net: [0, ...points.map((point) => (unit ? point.net / unit : point.net_blinds))],
      adjusted: [0, ...points.map((point) => (unit ? point.adjusted / unit : point.adjusted_blinds))],
    }),
    [points, unit],
  );
  const size = (result: number) =>
    currency && unit
      ? formatAmount(Math.round(result * unit), currency, intl.locale)
      : intl.formatMessage(
          { id: "table.bigBlinds", defaultMessage: "{count} BB" },
          { count: intl.formatNumber(result, { maximumFractionDigits: 1 }) },
        );
  return <Chart line={line} format={(result) => signed(result, size)} />;
}

export default function ResultsPage() {
  const filters = useFilters();
  const games = usePlayedGames();
  const money = filters.get("money") || games.data?.[0]?.money;
  const currency = useSession().currencies.find(({ code }) => code === money);
  const scope = { ...scopeOf(filters), money };
  const results = useQuery({
    queryKey: ["hands", "results", scope],
    queryFn: () => answer(api.GET("/api/hands/results", { params: { query: scope } })),
    enabled: money !== undefined,
  });
  const inBlinds = filters.get("unit") === "blinds";
  const none = <NoHands filters={filters} />;
  return (
    <HistoryPage>
      <Loaded query={games}>
        {(played) =>
          played.length === 0 ? (
            none
          ) : (
            <>
              <search className="history-fields">
                <GameFields filters={filters} games={played} money={money} />
                <PeriodFields filters={filters} />
              </search>
              <Loaded query={results}>
                {({ counts, points }) => {
                  const last = points.at(-1);
                  if (!last) return none;
                  return (
                    <>
                      <section className="panel stack">
                        <Course points={points} currency={inBlinds ? undefined : currency} />
                        {currency ? (
                          <Checkbox
                            name="unit"
                            label={<FormattedMessage id="results.inBlinds" defaultMessage="In big blinds" />}
                            value={inBlinds}
                            onChange={(on) => filters.set({ unit: on ? "blinds" : "" })}
                          />
                        ) : (
                          <p className="soft small">
                            <FormattedMessage
                              id="results.tournaments"
                              defaultMessage="Tournament chips are counted in big blinds. Buy-ins and prizes are in your statement."
                            />
                          </p>
                        )}
                      </section>
                      <Statistics counts={counts} blinds={{ net: last.net_blinds, adjusted: last.adjusted_blinds }} />
                    </>
                  );
                }}
              </Loaded>
            </>
          )
        }
      </Loaded>
    </HistoryPage>
  );
}
