import { memo, useEffect, useRef, type CSSProperties } from "react";
import { Button } from "react-aria-components";
import { FormattedMessage, useIntl } from "react-intl";
import { totalPot } from "../table/acting/sizing";
import { preActionAt } from "../table/acting/usePreAction";
import { TableContext, useChips, useTable } from "../table/context";
import { CardRun } from "../table/felt/Card";
import { useSecondsLeft } from "../table/felt/Clock";
import { Icon } from "../ui";
import { useStore } from "../ui/store";
import { callNames, callOf, type Call } from "./calls";
import { showPane, type Pane } from "./panes";
import { TimeBar } from "./TimeBar";

const URGENT_SECONDS = 5;

function Clock({ deadline, started }: { deadline: number; started?: number }) {
  const seconds = useSecondsLeft({ deadline });
  return (
    <span className={`glance-clock ${seconds <= URGENT_SECONDS ? "urgent" : ""}`} aria-hidden>
      <b className="figure">{seconds}</b>
      <TimeBar deadline={deadline} started={started} />
    </span>
  );
}

/** The felt in miniature: who is in, who acts, the board and the pot. */
function SmallFelt() {
  const chips = useChips();
  const { seating, hand, ownSeat } = useTable();
  return (
    <span className="small-felt" aria-hidden>
      {seating.seats.map(({ seat }) => {
        const inHand = hand?.players.some((player) => player.seat === seat && !player.folded);
        const lit = hand?.turn?.seat === seat || hand?.wins.some((win) => win.seat === seat);
        const turn = (seat - (ownSeat?.seat ?? 0)) / seating.size;
        return (
          <i
            key={seat}
            className={lit ? "lit" : inHand ? "in" : ""}
            style={{ "--angle": `${turn}turn` } as CSSProperties}
          />
        );
      })}
      {hand && (
        <>
          {hand.boards.map((board, index) => board.length > 0 && <CardRun key={index} cards={board} />)}
          <span className="figure">
            <FormattedMessage
              id="glance.pot"
              defaultMessage="Pot {amount}"
              values={{ amount: chips(totalPot(hand), 8) }}
            />
          </span>
        </>
      )}
    </span>
  );
}

function Standing({ call }: { call: Call | null }) {
  const intl = useIntl();
  const chips = useChips();
  const table = useTable();
  const { seating, hand, viewer, ownTurn } = table;
  if (ownTurn && ownTurn.to_call > 0)
    return (
      <FormattedMessage
        id="glance.price"
        defaultMessage="{amount} to call"
        values={{ amount: chips(ownTurn.to_call, 7) }}
      />
    );
  if (call) return intl.formatMessage(callNames[call.kind]);
  const view = seating.seats.find(({ player }) => player === viewer);
  const inHand = hand?.over ? undefined : hand?.players.find(({ player }) => player === viewer);
  if (view && view.status !== "away") return chips((inHand ?? view).stack, 8);
  return (
    <FormattedMessage
      id="glance.standing"
      defaultMessage="{state, select, away {Sitting out} waiting {On the list} other {Watching}}"
      values={{ state: view ? "away" : table.queued ? "waiting" : "watching" }}
    />
  );
}

interface GlanceProps {
  pane: Pane;
  active: boolean;
  withFelt: boolean;
}

function Summary({ pane, active, withFelt }: GlanceProps) {
  const intl = useIntl();
  const button = useRef<HTMLButtonElement>(null);
  const table = useTable();
  const { name, hand, hole, viewer, live, ownTurn } = table;
  const ticked = useStore(preActionAt(table)) !== null;
  const call = callOf(table);
  const holding = hole && hand?.players.some(({ player, folded }) => player === viewer && !folded);
  useEffect(() => {
    if (active) button.current?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [active, withFelt]);
  return (
    <Button
      ref={button}
      className={`glance ${call ? "called" : ""} ${live ? "" : "stale"}`}
      aria-current={active}
      onPress={() => showPane(pane.path)}
    >
      <span className="glance-name">
        <bdi>{name}</bdi>
        {ticked && (
          <span
            role="img"
            aria-label={intl.formatMessage({ id: "glance.ticked", defaultMessage: "Acting in advance" })}
          >
            <Icon name="check" />
          </span>
        )}
      </span>
      {call?.deadline && live && <Clock key={call.deadline} deadline={call.deadline} started={ownTurn?.started} />}
      {withFelt && <SmallFelt />}
      <span className="glance-own">
        {holding && <CardRun cards={hole.cards} />}
        <span className="glance-standing figure">
          <Standing call={call} />
        </span>
      </span>
    </Button>
  );
}

/** A table at a glance, as a tab or `withFelt` as a small tile. Pressing it brings the table up. */
export const Glance = memo(function Glance(props: GlanceProps) {
  const { table, standIn } = useStore(props.pane.watched);
  if (!table && standIn)
    return (
      <Button className="glance" aria-current={props.active} onPress={() => showPane(props.pane.path)}>
        <span className="glance-name">
          <bdi>{standIn.name}</bdi>
        </span>
      </Button>
    );
  if (!table) return <span className="glance" />;
  return (
    <TableContext value={table}>
      <Summary {...props} />
    </TableContext>
  );
});
