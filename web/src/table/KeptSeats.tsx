import { useQuery } from "@tanstack/react-query";
import { FormattedMessage } from "react-intl";
import { listingFor } from "../lobby/listing";
import { Banner, Button, LinkButton } from "../ui";
import { useTurnAlert } from "./Alerts";
import { TableContext, useChips, useCommand, useTable } from "./context";
import { useWatch } from "./useWatch";

function Reminder() {
  const chips = useChips();
  const send = useCommand();
  const { game, settings, seating, viewer, hand, ownTurn } = useTable();
  useTurnAlert();
  const view = seating.seats.find(({ player }) => player === viewer);
  if (!view || view.status === "leaving") return null;
  const inHand = hand?.over ? undefined : hand?.players.find(({ player }) => player === viewer);
  const actions = (
    <div className="row">
      <Button size="compact" onPress={() => void send({ type: "leave" })}>
        <FormattedMessage id="kept.leave" defaultMessage="Leave" />
      </Button>
      <LinkButton href={`/table/${game}`} size="compact" variant="primary">
        <FormattedMessage id="kept.return" defaultMessage="Return" />
      </LinkButton>
    </div>
  );
  return (
    <Banner tone={ownTurn ? "accent" : "plain"} action={actions}>
      <FormattedMessage
        id="kept.seat"
        defaultMessage="{turn, select, true {It is your turn at {name}.} other {You are still seated at {name}, with {stack}.}}"
        values={{
          turn: String(ownTurn !== null),
          name: <strong key="name">{settings.name}</strong>,
          stack: chips((inHand ?? view).stack),
        }}
      />
    </Banner>
  );
}

function KeptSeat({ game }: { game: string }) {
  const { table, gone } = useWatch(game);
  if (!table || gone) return null;
  return (
    <TableContext value={table}>
      <Reminder />
    </TableContext>
  );
}

/** Going to another screen keeps a seat, and its clock runs on. This says so, and calls the player back to act. */
export function KeptSeats({ member }: { member: string }) {
  const tables = useQuery(listingFor(member)).data?.tables ?? [];
  return (
    <div className="kept-seats stack">
      {tables.map(({ id, players }) => players.includes(member) && <KeptSeat key={id} game={id} />)}
    </div>
  );
}
