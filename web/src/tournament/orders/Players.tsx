import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import type { Standing } from "../../generated/http";
import { ChoiceCards, Dialog, SelectField } from "../../ui";
import { useStandings, type Tournament } from "../details";
import { tableName } from "../names";
import { Standings } from "../Standings";
import { OrderDialog, type OrderProps } from "./OrderDialog";

type Measure = "move" | "refuse" | "bar" | "disqualify";

const names: Record<Measure, MessageDescriptor> = defineMessages({
  move: { id: "orders.move", defaultMessage: "Move" },
  refuse: { id: "orders.refuse", defaultMessage: "Refuse entry" },
  bar: { id: "orders.bar", defaultMessage: "Bar from re-entering" },
  disqualify: { id: "orders.disqualify", defaultMessage: "Disqualify" },
});

const effects: Record<Measure, MessageDescriptor> = defineMessages({
  move: { id: "orders.moveEffect", defaultMessage: "To another table, between their hands." },
  refuse: {
    id: "orders.refuseEffect",
    defaultMessage: "Their entry is refunded, and they cannot enter again.",
  },
  bar: { id: "orders.barEffect", defaultMessage: "They cannot enter again. Any chips that they have stay in play." },
  disqualify: {
    id: "orders.disqualifyEffect",
    defaultMessage: "All their entries are out, and the chips leave play. This cannot be undone.",
  },
});

const YET_TO_PLAY = ["waiting", "booked", "registered"];

/** Whether someone who has played could still buy another entry. */
function takesReturns({ settings, progress: { phase, clock, days, day } }: Tournament): boolean {
  const open = phase === "registering" || clock.registration_ends !== null;
  return (
    (open && settings.re_entries + settings.entries_at_once > 1) ||
    days[day + 1]?.number === 1 ||
    (phase === "registering" && days.length > 0)
  );
}

function PlayerDialog({ player, ...props }: OrderProps & { player: Standing }) {
  const intl = useIntl();
  const { tables, settings } = props.tournament;
  const { entry } = player;
  const open = tables.filter(({ number, players }) => number !== player.table && players < settings.seats);
  const playing = player.status === "playing";
  const refuse = YET_TO_PLAY.includes(player.status);
  const offered = {
    move: playing && open.length > 0,
    refuse,
    bar: !refuse && takesReturns(props.tournament),
    disqualify: playing || player.status === "bagged",
  };
  const measures = Object.keys(names) as Measure[];
  const [measure, setMeasure] = useState(measures.find((value) => offered[value]) ?? "bar");
  const [chosen, setChosen] = useState<number>();
  const table = (open.find(({ number }) => number === chosen) ?? open[0])?.number ?? 0;
  const orders = {
    move: { type: "move-entry", entry, table },
    refuse: { type: "refuse-player", player: player.player },
    bar: { type: "refuse-player", player: player.player },
    disqualify: { type: "disqualify", entry },
  } as const;
  return (
    <OrderDialog
      {...props}
      title={player.nickname}
      submit={intl.formatMessage(names[measure])}
      danger={measure !== "move"}
      order={orders[measure]}
    >
      <ChoiceCards
        name="measure"
        label={<FormattedMessage id="orders.measure" defaultMessage="What to do" />}
        options={measures
          .filter((value) => offered[value] || value === measure)
          .map((value) => ({
            value,
            label: intl.formatMessage(names[value]),
            description: intl.formatMessage(effects[value]),
          }))}
        value={measure}
        onChange={setMeasure}
      />
      {measure === "move" && (
        <SelectField
          name="table"
          label={<FormattedMessage id="orders.moveTo" defaultMessage="To" />}
          options={open.map(({ number, players }) => ({
            value: number,
            label: `${tableName(intl, number)} (${players}/${settings.seats})`,
          }))}
          value={table}
          onChange={setChosen}
        />
      )}
    </OrderDialog>
  );
}

export function PlayersDialog(props: OrderProps) {
  const [player, setPlayer] = useState<Standing>();
  if (player) return <PlayerDialog {...props} player={player} />;
  return (
    <Dialog title={<FormattedMessage id="orders.whom" defaultMessage="Which player?" />} onClose={props.onClose}>
      <Standings tournament={props.tournament} onPick={setPlayer} picksOut={takesReturns(props.tournament)} />
    </Dialog>
  );
}

const RECOUNT_MS = 3000;

export function NoShowsDialog(props: OrderProps) {
  const intl = useIntl();
  // Time alone makes a no-show, and the director sends no news of that.
  const count = useStandings(props.tournament.game, 0, "", RECOUNT_MS).data?.no_shows;
  return (
    <OrderDialog
      {...props}
      danger
      title={<FormattedMessage id="orders.noShowsTitle" defaultMessage="Remove the no-shows?" />}
      submit={<FormattedMessage id="orders.noShowsSubmit" defaultMessage="Remove and refund" />}
      order={{ type: "remove-no-shows" }}
      done={intl.formatMessage({
        id: "orders.noShowsDone",
        defaultMessage: "The no-shows are removed and refunded, once any hand that they are in is over.",
      })}
    >
      {count !== undefined && (
        <FormattedMessage
          tagName="strong"
          id="orders.noShowsCount"
          defaultMessage="{count, plural, =0 {Nobody is a no-show now.} one {There is # no-show.} other {There are # no-shows.}}"
          values={{ count }}
        />
      )}
      <p className="soft">
        <FormattedMessage
          id="orders.noShowsText"
          defaultMessage="Players who have not come to their table five minutes after the advertised start, or after a later seating, are refunded, and their chips leave play. The list of players marks them “No-show”."
        />
      </p>
    </OrderDialog>
  );
}
