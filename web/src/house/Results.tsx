import { useIntl, type IntlShape } from "react-intl";
import type { BetResult } from "../generated/socket";
import { useHouse } from "./context";
import { accountOf, betNames, netOf, signed } from "./words";

/** The Ante always follows the showdown. */
export function outcomeOf(results: BetResult[]): BetResult["why"] | undefined {
  return results.find(({ bet }) => bet === "ante")?.why;
}

export function verdictOf(intl: IntlShape, results: BetResult[], format: (amount: number) => string): string {
  const net = netOf(results);
  return intl.formatMessage(
    {
      id: "houseResult.verdict",
      defaultMessage:
        "{outcome, select, won {You beat the dealer} tied {A tie} beaten {The dealer wins} unqualified {The Ante wins} other {You folded}} · {even, select, true {even} other {{net}}}",
    },
    { outcome: outcomeOf(results), even: String(net === 0), net: signed(net, format) },
  );
}

export function toneOf(net: number): string {
  return net > 0 ? "gain" : net < 0 ? "loss" : "even";
}

/** Bets that ended for the same reason share a line. Each one's own figure is on its spot. */
export function Results({ results }: { results: BetResult[] }) {
  const intl = useIntl();
  const { format } = useHouse();
  const named = (bets: BetResult[]) => bets.map(({ bet }) => intl.formatMessage(betNames[bet])).join(", ");
  const lines = new Map<string, BetResult[]>();
  for (const result of results) {
    const account = accountOf(intl, result, results);
    lines.set(account, [...(lines.get(account) ?? []), result]);
  }
  return (
    <ul
      className="house-results"
      aria-label={intl.formatMessage({ id: "houseResult.list", defaultMessage: "Results" })}
    >
      {[...lines].map(([account, alike]) => (
        <li key={account}>
          <p>
            <strong>{named(alike)}</strong> <span className="soft">{account}</span>
          </p>
          <b className={`figure ${toneOf(netOf(alike))}`}>{signed(netOf(alike), format)}</b>
        </li>
      ))}
    </ul>
  );
}
