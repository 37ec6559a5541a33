import { useQuery } from "@tanstack/react-query";
import { FormattedMessage } from "react-intl";
import { useMe } from "../../../api/session";
import type { Satellite } from "../../../generated/socket";
import { listingFor } from "../../../lobby/listing";
import { Button } from "../../../ui";
import { TargetGone, useTargetGone } from "../../formats/tickets";
import { tournamentPath } from "../../paths";

interface TicketWonProps {
  satellite: Satellite;
  /** In words. */
  worth: string;
  onLeave: (path: string) => void;
}

/** F5 and F8. A direct seat can fail, so only the lobby can say that the winner is registered. */
export function TicketWon({ satellite: { target, target_name, package: live }, worth, onLeave }: TicketWonProps) {
  const lobby = useQuery(listingFor(useMe().id)).data;
  const registered = Boolean(target && lobby?.entered[target]);
  const gone = useTargetGone(target);
  return (
    <div className="ticket-won">
      <strong>
        <FormattedMessage
          id="finish.ticket"
          defaultMessage="{kind, select, live {A live package: {name}} named {A ticket to {name}} other {A tournament ticket}}"
          values={{ kind: live ? "live" : target_name ? "named" : "open", name: <bdi key="name">{target_name}</bdi> }}
        />
      </strong>
      <p className="soft small">
        <FormattedMessage
          id="finish.ticketWorth"
          defaultMessage="Worth {worth}. {state, select, live {Staff pass your details to {organiser}.} registered {You are registered.} gone {{why}} other {Pay with it when you register.}}"
          values={{
            worth,
            state: live ? "live" : registered ? "registered" : gone ? "gone" : "held",
            why: <TargetGone key="why" name={target_name} />,
            organiser: live?.organiser,
          }}
        />
      </p>
      {target && !gone && (
        <Button variant="primary" onPress={() => onLeave(tournamentPath(target))}>
          <FormattedMessage id="finish.toTarget" defaultMessage="Go to the tournament" />
        </Button>
      )}
    </div>
  );
}
