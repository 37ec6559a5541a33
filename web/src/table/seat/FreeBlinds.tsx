import { FormattedMessage, useIntl } from "react-intl";
import { refreshSession } from "../../api/session";
import type { Ticket } from "../../generated/http";
import type { OwnSeat } from "../../generated/socket";
import { useFormatAmount } from "../../money/Figure";
import { isFor, useTickets } from "../../money/useTickets";
import { Banner, Button } from "../../ui";
import { useCash } from "../cash/context";
import { useCommand } from "../context";

/** C12: of the viewer's tickets that fit this table, the first to expire. */
export function useFreeBlind(): { ticket: Ticket; handIn: () => Promise<void> } | null {
  const send = useCommand();
  const { viewer, settings } = useCash();
  const { free_blinds, currency, small_blind, big_blind } = settings;
  const tickets = useTickets(viewer, free_blinds);
  const values = [small_blind, big_blind, small_blind + big_blind];
  const ticket = tickets?.find(
    (held) =>
      held.kind === "free-blind" &&
      isFor(held, settings.name) &&
      held.currency === currency &&
      values.includes(held.value),
  );
  if (!ticket || !free_blinds) return null;
  return { ticket, handIn: () => send({ type: "use-free-blind", ticket: ticket.id }).then(refreshSession) };
}

export function FreeBlinds({ seat }: { seat: OwnSeat }) {
  const intl = useIntl();
  const { currency, live } = useCash();
  const format = useFormatAmount(currency);
  const free = useFreeBlind();
  if (seat.free_blinds.length > 0)
    return (
      <Banner tone="good">
        <FormattedMessage
          id="freeBlind.waiting"
          defaultMessage="Your ticket pays your next {count, plural, one {blind} other {blinds}} of {blinds}, with three or more dealt in."
          values={{ count: seat.free_blinds.length, blinds: intl.formatList(seat.free_blinds.map(format)) }}
        />
      </Banner>
    );
  if (!free) return null;
  const action = (
    <Button size="compact" isDisabled={!live} onPress={() => void free.handIn()}>
      <FormattedMessage id="freeBlind.handIn" defaultMessage="Hand it in" />
    </Button>
  );
  return (
    <Banner tone="accent" action={action}>
      <FormattedMessage
        id="freeBlind.held"
        defaultMessage="You have a Free Blind worth {amount}."
        values={{ amount: format(free.ticket.value) }}
      />
    </Banner>
  );
}
