import { FormattedMessage, useIntl } from "react-intl";
import { useCurrency, useSession } from "../api/session";
import type { InvitedTo as Terms } from "../generated/http";
import { useSum } from "./paying";
import { priceName } from "./terms";
import { timeName } from "./times";

/** What a guest who follows a tournament's link is joining for. */
export default function InvitedTo({ tournament }: { tournament: Terms }) {
  const intl = useIntl();
  const { time_zone } = useSession();
  const { name, starts_at, running, currency } = tournament;
  const sum = useSum(useCurrency(currency));
  return (
    <section className="panel">
      <h2>{name}</h2>
      <p className="soft">
        <FormattedMessage
          id="join.tournament"
          defaultMessage="{state, select, running {In play now} timed {{when}} other {Starts when full}} · Buy-in: {price}"
          values={{
            state: running ? "running" : starts_at ? "timed" : "filling",
            when: starts_at && timeName(intl, starts_at, time_zone),
            price: priceName(intl, tournament, sum),
          }}
        />
      </p>
    </section>
  );
}
