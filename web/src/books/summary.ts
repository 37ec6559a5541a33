import type { IntlShape } from "react-intl";
import type { CurrencyResults } from "../generated/http";
import { formatAmount, type Currency } from "../money/amount";
import { isolated } from "../people/isolated";
import { signed } from "./Signed";
import { partiesTo, stillOnTheTables, theHouse } from "./words";

/** Plain lines, since a group chat has no columns. */
export function summaryOf(sheet: CurrencyResults, title: string, currency: Currency, intl: IntlShape): string {
  const sum = (amount: number) => formatAmount(amount, currency, intl.locale);
  const gain = (amount: number) => signed(amount, currency, intl.locale);
  const house = Object.values(sheet.house).reduce((all, amount) => all + amount, 0);
  const nets = sheet.players.map(({ nickname, net, in_play }) =>
    intl.formatMessage(
      {
        id: "summary.net",
        defaultMessage: "{nickname} {net}{playing, select, true { (and {stake} in play)} other {}}",
      },
      { nickname, net: gain(net), playing: String(in_play > 0), stake: sum(in_play) },
    ),
  );
  const payments = sheet.payments.map((payment) =>
    intl.formatMessage(
      { id: "summary.payment", defaultMessage: "{payer} pays {payee} {amount}" },
      { ...partiesTo(payment, intl), amount: sum(payment.amount) },
    ),
  );
  if (house) nets.push(`${theHouse(intl)} ${gain(house)}`);
  if (sheet.carried) nets.push(`${intl.formatMessage(stillOnTheTables)} ${gain(sheet.carried)}`);
  const settled = sheet.settlements.length > 0 && payments.length === 0;
  return [
    [`${title} (${sheet.currency})`],
    nets,
    settled ? [intl.formatMessage({ id: "results.allSettled", defaultMessage: "All settled." })] : payments,
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => isolated(lines.join("\n")))
    .join("\n\n");
}
