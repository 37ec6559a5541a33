import { FormattedMessage, useIntl } from "react-intl";
import type { NamedPayment } from "../generated/http";
import { Money } from "../money/currencies";
import { Banner } from "../ui";
import { partiesTo } from "./words";

export function Payments({ payments, code }: { payments: NamedPayment[]; code: string }) {
  const intl = useIntl();
  return (
    <ul className="rows payments">
      {payments.map((payment, index) => {
        const { payer, payee } = partiesTo(payment, intl);
        return (
          <li key={index} className="entry">
            <p className="soft">
              <FormattedMessage
                id="payments.pays"
                defaultMessage="{payer} pays {payee}"
                values={{ payer: <bdi key="payer">{payer}</bdi>, payee: <bdi key="payee">{payee}</bdi> }}
              />
            </p>
            <strong className="figure">
              <Money value={payment.amount} code={code} />
            </strong>
          </li>
        );
      })}
    </ul>
  );
}

export function Overlap() {
  return (
    <Banner tone="bad">
      <FormattedMessage
        id="payments.overlap"
        defaultMessage="Part of this was settled together with other play, so these payments may have been made. Choose the period and games that were settled, or wider ones."
      />
    </Banner>
  );
}
