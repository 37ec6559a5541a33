import type { ReactNode } from "react";
import { FormattedMessage } from "react-intl";
import { Figure } from "../money/Figure";
import { useChips } from "./useChips";

export function Balance({ amount, children }: { amount: number; children: ReactNode }) {
  return (
    <div className="panel row spread">
      <dl className="wallet-balance">
        <dt className="soft small">
          <FormattedMessage id="account.balance" defaultMessage="Chips in wallet" />
        </dt>
        <dd>
          <Figure value={amount} currency={useChips()} />
        </dd>
      </dl>
      <div className="row">{children}</div>
    </div>
  );
}
