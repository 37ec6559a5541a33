import { useQuery } from "@tanstack/react-query";
import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import { useCurrency } from "../api/session";
import type { OwnResult } from "../generated/http";
import { Figure } from "../money/Figure";
import { Loaded } from "../people/Loaded";
import { Disclosure, EmptyState } from "../ui";
import { NightPicker } from "./NightPicker";
import { Overlap, Payments } from "./Payments";
import type { Period } from "./period";
import { Asides } from "./ResultsTable";
import { Signed } from "./Signed";

export default function OwnResults() {
  const nights = useQuery({ queryKey: ["session", "nights"], queryFn: () => answer(api.GET("/api/me/nights")) });
  return (
    <div className="stack">
      <Loaded query={nights}>
        {(all) => <NightPicker nights={all}>{(period) => <Lines period={period} />}</NightPicker>}
      </Loaded>
    </div>
  );
}

function Lines({ period: query }: { period: Period }) {
  const results = useQuery({
    queryKey: ["session", "results", query],
    queryFn: () => answer(api.GET("/api/me/results", { params: { query } })),
  });
  return (
    <Loaded query={results}>
      {(all) =>
        all.length > 0 ? (
          all.map((result) => <Line key={result.currency} {...result} />)
        ) : (
          <EmptyState title={<FormattedMessage id="ownResults.none" defaultMessage="No results in this period" />}>
            <FormattedMessage
              id="ownResults.noneHint"
              defaultMessage="After a game for chips, your result and whom you settle with will be here."
            />
          </EmptyState>
        )
      }
    </Loaded>
  );
}

function Line({ currency: code, line, payments, paid, overlaps }: OwnResult) {
  const currency = useCurrency(code);
  return (
    <>
      <div className="panel own-result">
        <dl className="figures">
          <div>
            <dt>
              <FormattedMessage id="results.net" defaultMessage="Net" /> {code !== "chips" && code}
            </dt>
            <dd>
              <Signed value={line.net} code={code} />
            </dd>
          </div>
          <div>
            <dt>
              <FormattedMessage id="results.buyIns" defaultMessage="Buy-ins" />
            </dt>
            <dd>
              <Figure value={line.buy_ins} currency={currency} />
            </dd>
          </div>
          <div>
            <dt>
              <FormattedMessage id="results.cashOuts" defaultMessage="Cash-outs" />
            </dt>
            <dd>
              <Figure value={line.cash_outs} currency={currency} />
            </dd>
          </div>
        </dl>
        <Asides line={line} code={code} />
      </div>
      {overlaps && <Overlap />}
      {payments.length > 0 && (
        <>
          <Payments payments={payments} code={code} />
          <p className="soft small">
            <FormattedMessage
              id="ownResults.provisional"
              defaultMessage="Who pays whom can change until everyone has stopped playing."
            />
          </p>
        </>
      )}
      {paid.length > 0 && (
        <Disclosure title={<FormattedMessage id="ownResults.paid" defaultMessage="Settled already" />}>
          <Payments payments={paid} code={code} />
        </Disclosure>
      )}
    </>
  );
}
