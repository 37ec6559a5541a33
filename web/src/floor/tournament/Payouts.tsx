import { FormattedMessage, useIntl } from "react-intl";
import type { CashDue } from "../../generated/http";
import { isOver } from "../../tournament/details";
import { placeName } from "../../tournament/names";
import { useSum } from "../../tournament/paying";
import { PrizeTable } from "../../tournament/PrizeTable";
import { Button } from "../../ui";
import { useOrders, type DeskProps } from "./desk";

export function CashButton({ tournament, row }: Pick<DeskProps, "tournament"> & { row: CashDue }) {
  const sum = useSum(tournament.currency);
  const { press, isPending } = useOrders(tournament);
  const { entry, due = 0 } = row;
  return (
    <Button isPending={isPending} onPress={() => press({ type: "hand-over", entry, amount: due })}>
      <FormattedMessage
        id="liveDesk.handOver"
        defaultMessage="{back, select, true {Take back} other {Pay}} {sum}"
        values={{ back: String(due < 0), sum: sum(Math.abs(due)) }}
      />
    </Button>
  );
}

export function Payouts({ tournament, desk: { payouts, entries } }: DeskProps) {
  const intl = useIntl();
  const sum = useSum(tournament.currency);
  return (
    <div className="stack">
      {payouts.length > 0 && (
        <table className="figure-table desk-figures">
          <thead>
            <tr>
              <th scope="col" className="words">
                <FormattedMessage id="liveDesk.player" defaultMessage="Player" />
              </th>
              <th scope="col" className="words">
                <FormattedMessage id="liveDesk.how" defaultMessage="Payment" />
              </th>
              <th scope="col">
                <FormattedMessage id="liveDesk.gets" defaultMessage="Gets" />
              </th>
            </tr>
          </thead>
          <tbody>
            {payouts.map(({ entry: id, nickname, cash, amount = 0, due }) => {
              const entry = entries.find((each) => each.id === id);
              return (
                <tr key={id}>
                  <th scope="row">
                    {nickname}
                    <small>
                      {entry?.place && placeName(intl, entry.place, undefined, entry.tied)}
                      {!entry && <FormattedMessage id="liveDesk.refunded" defaultMessage="Refund" />}
                    </small>
                  </th>
                  <td className="words">
                    <FormattedMessage
                      id="liveDesk.paidBy"
                      defaultMessage="{state, select, wallet {Into their wallet} due {Cash, still due} other {Cash, handed over}}"
                      values={{ state: !cash ? "wallet" : due ? "due" : "done" }}
                    />
                  </td>
                  <td>{sum(amount)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {!isOver(tournament.progress) && <PrizeTable prizes={tournament.prizes} currency={tournament.currency} />}
    </div>
  );
}
