import { useEffect, useRef } from "react";
import { useIntl } from "react-intl";
import type { Me } from "../generated/http";
import { useTickets } from "../money/useTickets";
import { toast } from "../ui";

/** Tells a member of a Free Blind that staff have issued or a table has given back, on whatever screen they are. */
export function useTicketNews({ id }: Me): void {
  const intl = useIntl();
  const tickets = useTickets(id);
  const known = useRef<Set<number>>(undefined);
  useEffect(() => {
    if (!tickets) return;
    const before = known.current;
    known.current = new Set(tickets.map((ticket) => ticket.id));
    const count = before ? tickets.filter((held) => held.kind === "free-blind" && !before.has(held.id)).length : 0;
    if (count === 0) return;
    toast(
      intl.formatMessage(
        {
          id: "tickets.arrived",
          defaultMessage: "You have {count, plural, one {a Free Blind} other {# Free Blinds}} to hand in.",
        },
        { count },
      ),
    );
  }, [tickets, intl]);
}
