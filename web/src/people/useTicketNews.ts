import { useEffect, useRef } from "react";
import { useIntl } from "react-intl";
import type { Me } from "../generated/http";
import { useTickets } from "../money/useTickets";
import { toast } from "../ui";

/** Tells a member of a Free Blind or a bonus ticket that has come or come back, on whatever screen they are. */
export function useTicketNews({ id }: Me): void {
  const intl = useIntl();
  const tickets = useTickets(id);
  const known = useRef<Set<number>>(undefined);
  useEffect(() => {
    if (!tickets) return;
    const before = known.current;
    known.current = new Set(tickets.map((ticket) => ticket.id));
    const fresh = before ? tickets.filter((held) => !before.has(held.id)) : [];
    const { campaign } = fresh.find((held) => held.campaign && held.kind !== "free-blind") ?? {};
    if (campaign)
      toast(
        intl.formatMessage(
          { id: "tickets.bonus", defaultMessage: "You have a bonus ticket: {campaign}." },
          { campaign },
        ),
      );
    const count = fresh.filter((held) => held.kind === "free-blind").length;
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
