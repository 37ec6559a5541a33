import { FormattedMessage, useIntl } from "react-intl";
import type { Currency } from "../generated/http";
import type { Satellite } from "../generated/socket";
import { prizeName } from "./formats/gist";
import { placeName } from "./names";
import { useSum } from "./paying";
import "./tournament.css";

interface Props {
  prizes: number[];
  currency: Currency;
  satellite?: Satellite | null;
}

/** Places that pay the same share a row. */
export function PrizeTable({ prizes, currency, satellite }: Props) {
  const intl = useIntl();
  const sum = useSum(currency);
  const steps: { first: number; last: number; amount: number }[] = [];
  for (const [index, amount] of prizes.entries()) {
    const step = steps.at(-1);
    if (step?.amount === amount) step.last = index + 1;
    else steps.push({ first: index + 1, last: index + 1, amount });
  }
  return (
    <table className="figure-table">
      <thead>
        <tr>
          <th scope="col" className="words">
            <FormattedMessage id="standings.place" defaultMessage="Place" />
          </th>
          <th scope="col">
            <FormattedMessage id="prizes.prize" defaultMessage="Prize" />
          </th>
        </tr>
      </thead>
      <tbody>
        {steps.map(({ first, last, amount }) => (
          <tr key={first}>
            <th scope="row">{[...new Set([first, last])].map((place) => placeName(intl, place)).join("–")}</th>
            <td>{prizeName(intl, amount, satellite, sum)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
