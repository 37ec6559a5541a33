import { FormattedMessage } from "react-intl";
import { callOf } from "../tables/calls";
import { calls, closePane, panes, type Pane } from "../tables/panes";
import { Banner, Button, LinkButton } from "../ui";
import { useStore } from "../ui/store";
import { TableContext, useChips, useCommand, useTable } from "./context";

/** More tables than this share one line, so that the screen beneath stays in sight. */
const MOST_LINES = 2;

function Return({ path }: { path: string }) {
  return (
    <LinkButton href={path} size="compact" variant="primary">
      <FormattedMessage id="kept.return" defaultMessage="Return" />
    </LinkButton>
  );
}

function Reminder({ pane }: { pane: Pane }) {
  const chips = useChips();
  const send = useCommand();
  const table = useTable();
  const { name, seating, viewer, hand, ownSeat, queued, leave } = table;
  const view = seating.seats.find(({ player }) => player === viewer);
  if (view?.status === "leaving") return null;
  const inHand = hand?.over ? undefined : hand?.players.find(({ player }) => player === viewer);
  const call = callOf(table);
  const standing = ownSeat ? "seated" : queued ? "waiting" : "watching";
  const actions = (
    <div className="row">
      {(leave || standing === "watching") && (
        <Button size="compact" onPress={() => (leave ? void send(leave) : closePane(pane))}>
          <FormattedMessage id="kept.leave" defaultMessage="Leave" />
        </Button>
      )}
      <Return path={pane.path} />
    </div>
  );
  return (
    <Banner tone={call ? "accent" : "plain"} action={actions}>
      <FormattedMessage
        id="kept.seat"
        defaultMessage="{state, select, turn {It is your turn at {name}.} question {You are all-in at {name}, and have a choice to make.} seat {A seat is ready for you at {name}.} waiting {You are on the waiting list for {name}.} watching {You are watching {name}.} seated {You are still seated at {name}, with {stack}.} other {{name} waits for your answer.}}"
        values={{
          state: call?.kind ?? standing,
          name: <strong key="name">{name}</strong>,
          stack: chips((inHand ?? view)?.stack ?? 0),
        }}
      />
    </Banner>
  );
}

function KeptSeat({ pane }: { pane: Pane }) {
  const { table, gone } = useStore(pane.watched);
  if (!table || gone) return null;
  return (
    <TableContext value={table}>
      <Reminder pane={pane} />
    </TableContext>
  );
}

function Summary({ count, path }: { count: number; path: string }) {
  const [first, ...more] = useStore(calls);
  return (
    <Banner tone={first ? "accent" : "plain"} action={<Return path={first?.path ?? path} />}>
      {first ? (
        <FormattedMessage
          id="kept.called"
          defaultMessage="You are needed at {name}{more, plural, =0 {} one { and # other table} other { and # other tables}}."
          values={{ name: <strong key="name">{first.name}</strong>, more: more.length }}
        />
      ) : (
        <FormattedMessage id="kept.many" defaultMessage="You have {count} tables open." values={{ count }} />
      )}
    </Banner>
  );
}

/** Going to another screen keeps a seat, and its clock runs on. This says so, and calls the player back to act. */
export function KeptSeats() {
  const all = useStore(panes);
  const last = all.at(-1);
  return (
    <div className="kept-seats stack">
      {last && all.length > MOST_LINES ? (
        <Summary count={all.length} path={last.path} />
      ) : (
        all.map((pane) => <KeptSeat key={pane.path} pane={pane} />)
      )}
    </div>
  );
}
