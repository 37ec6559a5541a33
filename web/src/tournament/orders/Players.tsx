import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import type { Standing } from "../../generated/http";
import { ChoiceCards, Dialog, SelectField } from "../../ui";
import { tableName } from "../names";
import { Standings } from "../Standings";
import { OrderDialog, type OrderProps } from "./OrderDialog";

type Measure = "move" | "refuse" | "disqualify";

const names: Record<Measure, MessageDescriptor> = defineMessages({
  move: { id: "orders.move", defaultMessage: "Move" },
  refuse: { id: "orders.refuse", defaultMessage: "Refuse entry" },
  disqualify: { id: "orders.disqualify", defaultMessage: "Disqualify" },
});

const effects: Record<Measure, MessageDescriptor> = defineMessages({
  move: { id: "orders.moveEffect", defaultMessage: "To another table, between their hands." },
  refuse: {
    id: "orders.refuseEffect",
    defaultMessage: "They cannot enter again. An entry that has yet to play is refunded.",
  },
  disqualify: {
    id: "orders.disqualifyEffect",
    defaultMessage: "They are out, and their chips leave play. This cannot be undone.",
  },
});

function PlayerDialog({ player, ...props }: OrderProps & { player: Standing }) {
  const intl = useIntl();
  const { tables, settings } = props.tournament;
  const { entry } = player;
  const open = tables.filter(({ number, players }) => number !== player.table && players < settings.seats);
  const playing = player.status === "playing";
  const offered = { move: playing && open.length > 0, refuse: true, disqualify: playing };
  const [measure, setMeasure] = useState<Measure>(offered.move ? "move" : "refuse");
  const [chosen, setChosen] = useState<number>();
  const table = (open.find(({ number }) => number === chosen) ?? open[0])?.number ?? 0;
  const orders = {
    move: { type: "move-entry", entry, table },
    refuse: { type: "refuse-player", player: player.player },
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
        options={(Object.keys(names) as Measure[])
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
      <Standings tournament={props.tournament} onPick={setPlayer} />
    </Dialog>
  );
}

export function NoShowsDialog(props: OrderProps) {
  return (
    <OrderDialog
      {...props}
      danger
      title={<FormattedMessage id="orders.noShowsTitle" defaultMessage="Remove the no-shows?" />}
      submit={<FormattedMessage id="orders.noShowsSubmit" defaultMessage="Remove and refund" />}
      order={{ type: "remove-no-shows" }}
    >
      <p className="soft">
        <FormattedMessage
          id="orders.noShowsText"
          defaultMessage="Players who have not come to their table in their first five minutes are refunded, and their chips leave play. The list of players marks them “No-show”."
        />
      </p>
    </OrderDialog>
  );
}
