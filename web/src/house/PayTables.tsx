import { FormattedMessage, useIntl } from "react-intl";
import type { BetResult } from "../generated/socket";
import { payOf, payTableNames, payTablesOf, rowNames, type Pays } from "./words";
import "./payTables.css";

/** A game's two pay tables, with the rows lit that paid these results. */
export function PayTables({ pays, results = [] }: { pays: Pays; results?: BetResult[] }) {
  const intl = useIntl();
  return (
    <div className="pay-tables">
      {payTablesOf(pays).map(([name, table]) => (
        <table key={name}>
          <caption>
            <FormattedMessage
              id="housePays.caption"
              defaultMessage="{bet} pays, to 1"
              values={{ bet: intl.formatMessage(payTableNames[name]) }}
            />
          </caption>
          <tbody>
            {rowNames[name].map((hand, row) => (
              <tr
                key={row}
                aria-current={
                  results.some((it) => it.table === name && it.row === row && payOf(it, results) === table[row]) ||
                  undefined
                }
              >
                <th scope="row">{intl.formatMessage(hand)}</th>
                <td className="figure">{intl.formatNumber(table[row] ?? 0)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
