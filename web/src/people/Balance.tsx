import type { ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { useCashierCurrencies, useCurrencyName } from "../money/currencies";
import { Figure } from "../money/Figure";

export function Balance({ wallets, children }: { wallets: Record<string, number>; children: ReactNode }) {
  const name = useCurrencyName();
  return (
    <div className="panel row spread wallet-panel">
      <dl className="figures">
        {useCashierCurrencies().map((currency) => (
          <div key={currency.code}>
            <dt>
              {currency.code === "chips" ? (
                <FormattedMessage id="account.balance" defaultMessage="Chips in wallet" />
              ) : (
                name(currency.code)
              )}
            </dt>
            <dd>
              <Figure value={wallets[currency.code] ?? 0} currency={currency} />
            </dd>
          </div>
        ))}
      </dl>
      <div className="row">{children}</div>
    </div>
  );
}
