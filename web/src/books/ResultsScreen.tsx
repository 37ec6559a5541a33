import { useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useCurrency } from "../api/session";
import type { CurrencyResults, BookedGame } from "../generated/http";
import { useCurrencyName } from "../money/currencies";
import { Loaded } from "../people/Loaded";
import { CopyButton } from "../staff/CopyButton";
import { StaffPage } from "../staff/StaffPage";
import { Button, Dialog, EmptyState, SelectField, TextArea } from "../ui";
import { Download } from "./Download";
import { NightPicker } from "./NightPicker";
import type { Period } from "./period";
import { ResultsTable } from "./ResultsTable";
import { SettleUp } from "./SettleUp";
import { summaryOf } from "./summary";
import { kinds } from "./words";

/** Play does not announce itself to staff screens. */
const REFRESH_MS = 15_000;

export default function ResultsScreen() {
  const nights = useQuery({
    queryKey: ["staff", "nights"],
    queryFn: () => answer(api.GET("/api/nights")),
    refetchInterval: REFRESH_MS,
  });
  return (
    <StaffPage>
      <Loaded query={nights}>
        {(all) => (
          <NightPicker nights={all}>
            {(period, title) => <Results key={JSON.stringify(period)} period={period} title={title} />}
          </NightPicker>
        )}
      </Loaded>
    </StaffPage>
  );
}

function useResults(query: Period & { game?: string }) {
  return useQuery({
    queryKey: ["staff", "results", query],
    queryFn: () => answer(api.GET("/api/results", { params: { query } })),
    refetchInterval: ({ state }) =>
      state.data?.currencies.some(({ players }) => players.some((line) => line.in_play)) ? REFRESH_MS : false,
  });
}

function Results({ period, title }: { period: Period; title: string }) {
  const intl = useIntl();
  const [game, setGame] = useState<string>();
  const [sharing, setSharing] = useState(false);
  const query = { ...period, game };
  const games = useResults(period).data?.games ?? [];
  const results = useResults(query);
  const sheets = results.data?.currencies ?? [];
  const nameOf = ({ name, kind }: BookedGame) => name || intl.formatMessage(kinds[kind]);
  const chosen = games.find(({ id }) => id === game);
  const titled = (part: string) =>
    intl.formatMessage({ id: "results.titled", defaultMessage: "{title} · {part}" }, { title, part });
  const currencyName = useCurrencyName();
  return (
    <>
      <div className="list-filters">
        {games.length > 1 && (
          <SelectField
            name="game"
            label={<FormattedMessage id="results.game" defaultMessage="Table or tournament" />}
            options={[
              { value: "", label: intl.formatMessage({ id: "results.room", defaultMessage: "The whole room" }) },
              ...games.map((one) => ({ value: one.id, label: nameOf(one) })),
            ]}
            value={game ?? ""}
            onChange={(id) => setGame(id || undefined)}
          />
        )}
        {sheets.length > 0 && (
          <div className="row">
            <Button variant="primary" icon="chat" onPress={() => setSharing(true)}>
              <FormattedMessage id="results.share" defaultMessage="Text for a chat" />
            </Button>
            <Download path="/api/results.csv" query={query}>
              <FormattedMessage id="results.csv" defaultMessage="Results CSV" />
            </Download>
            <Download path="/api/payments.csv" query={query}>
              <FormattedMessage id="results.paymentsCsv" defaultMessage="Payments CSV" />
            </Download>
          </div>
        )}
      </div>
      <Loaded query={results}>
        {() =>
          sheets.length === 0 ? (
            <EmptyState title={<FormattedMessage id="results.none" defaultMessage="Nobody played" />}>
              <FormattedMessage
                id="results.noneHint"
                defaultMessage="Open a table in the lobby, and its results will be here. Practice chips are left out."
              />
            </EmptyState>
          ) : (
            sheets.map((sheet) => (
              <section key={`${sheet.currency} ${game}`} className="stack">
                <h2>{sheets.length > 1 ? titled(currencyName(sheet.currency)) : title}</h2>
                <div className="night-results">
                  <ResultsTable sheet={sheet} />
                  <SettleUp sheet={sheet} query={query} />
                </div>
              </section>
            ))
          )
        }
      </Loaded>
      {sharing && (
        <Dialog
          title={<FormattedMessage id="results.share" defaultMessage="Text for a chat" />}
          onClose={() => setSharing(false)}
        >
          {sheets.map((sheet) => (
            <Summary key={sheet.currency} sheet={sheet} title={chosen ? titled(nameOf(chosen)) : title} />
          ))}
        </Dialog>
      )}
    </>
  );
}

function Summary({ sheet, title }: { sheet: CurrencyResults; title: string }) {
  const intl = useIntl();
  const field = useRef<HTMLTextAreaElement>(null);
  const text = summaryOf(sheet, title, useCurrency(sheet.currency), intl);
  return (
    <>
      <TextArea
        ref={field}
        name="summary"
        label={useCurrencyName()(sheet.currency)}
        readOnly
        rows={Math.min(22, text.split("\n").length)}
        value={text}
        onChange={() => undefined}
      />
      <CopyButton field={field} text={text}>
        <FormattedMessage id="results.copy" defaultMessage="Copy text" />
      </CopyButton>
    </>
  );
}
