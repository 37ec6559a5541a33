import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../../api/client";
import { useCurrency } from "../../api/session";
import type { Cover as Rates } from "../../generated/http";
import type { HouseGameRules } from "../../generated/socket";
import { Figure, useFormatAmount } from "../../money/Figure";
import { AdjustDialog } from "../../staff/AdjustDialog";
import { useHouseAccounts } from "../../staff/useHouseAccounts";
import { Banner, Button } from "../../ui";

export function useHouseBalance(code: string): number | undefined {
  return useHouseAccounts().data?.find((account) => account.currency === code)?.balance;
}

export function AddToHouse({ code, suggested }: { code: string; suggested?: number }) {
  const intl = useIntl();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="plus" onPress={() => setOpen(true)}>
        <FormattedMessage id="houseHost.add" defaultMessage="Add to the house" />
      </Button>
      {open && (
        <AdjustDialog
          holder={intl.formatMessage({ id: "house.holder", defaultMessage: "the house" })}
          balances={{}}
          direction="credit"
          firstCurrency={code}
          firstAmount={suggested}
          send={(body) => answer(api.POST("/api/house/adjustments", { body }))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** How far the house's balance goes under these rules. */
export function Cover({ rules, cover, code }: { rules: HouseGameRules; cover: Rates; code: string }) {
  const currency = useCurrency(code);
  const format = useFormatAmount(currency);
  const balance = useHouseBalance(code);
  if (balance === undefined) return null;
  const largestBet = (rate: number) =>
    balance < rules.least * rate ? null : Math.min(rules.most, Math.floor(balance / rate));
  const ante = largestBet(cover.ante);
  const withSide = largestBet(cover.ante + cover.side);
  const largestWin = rules.most * (cover.ante + cover.side);
  const short = largestWin - balance;
  const bet = (value: number | null) =>
    value === null ? <FormattedMessage id="houseHost.noBet" defaultMessage="None" /> : format(value);
  return (
    <>
      <dl className="house-terms small">
        <dt>
          <FormattedMessage id="houseHost.largestWin" defaultMessage="Largest win in one round" />
        </dt>
        <dd>
          <Figure value={largestWin} currency={currency} />
        </dd>
        <dt>
          <FormattedMessage id="houseHost.largestAnte" defaultMessage="Largest ante covered now" />
        </dt>
        <dd>{bet(ante)}</dd>
        <dt>
          <FormattedMessage id="houseHost.largestBoth" defaultMessage="The same, with an equal side bet" />
        </dt>
        <dd>{bet(withSide)}</dd>
      </dl>
      {short > 0 && (
        <Banner tone="accent" action={<AddToHouse code={code} suggested={short} />}>
          <FormattedMessage
            id="houseHost.short"
            defaultMessage="The house has {balance}, so {none, select, true {every bet is} other {the largest bets are}} declined. It needs {short} more to cover one player at the limit of {most}."
            values={{
              balance: format(balance),
              none: String(ante === null),
              short: format(short),
              most: format(rules.most),
            }}
          />
        </Banner>
      )}
    </>
  );
}
