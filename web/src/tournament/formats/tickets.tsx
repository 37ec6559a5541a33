import { useQuery } from "@tanstack/react-query";
import { FormattedMessage, useIntl } from "react-intl";
import { useMe } from "../../api/session";
import type { Currency } from "../../generated/http";
import { listingFor } from "../../lobby/listing";
import { listed, takesEntries } from "../listings";
import { useSum } from "../paying";

/** Whether the tournament that a ticket was won for has no seat left to give the member. */
export function useTargetGone(target: string | null | undefined): boolean {
  const lobby = useQuery(listingFor(useMe().id)).data;
  if (!target || !lobby || lobby.entered[target]?.length) return false;
  return !listed(lobby).some((it) => it.id === target && (it.phase === "announced" || takesEntries(it)));
}

export function TargetGone({ name }: { name: string }) {
  return (
    <FormattedMessage
      id="tickets.targetGone"
      defaultMessage="{name} takes no more entries, but any tournament that sells seats at the same price takes the ticket."
      values={{ name: <bdi key="name">{name}</bdi> }}
    />
  );
}

/** Always names the currency, as a bare figure beside a seat says nothing. */
export function useNamedSum(currency: Currency): (amount: number) => string {
  const intl = useIntl();
  const sum = useSum(currency);
  return (amount) =>
    currency.code === "chips"
      ? intl.formatMessage(
          { id: "tickets.chips", defaultMessage: "{sum} {count, plural, one {chip} other {chips}}" },
          { sum: sum(amount), count: amount / 10 ** currency.decimals },
        )
      : sum(amount);
}
