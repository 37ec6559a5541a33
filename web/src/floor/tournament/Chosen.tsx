import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { DeskEntry } from "../../generated/http";
import { Button, IconButton } from "../../ui";
import { endsWith, useOrders, type DeskProps } from "./desk";
import { KnockOutDialog } from "./KnockOutDialog";
import { RefundDialog, SaleDialog, SendDialog } from "./PlayerDialogs";

interface Props extends DeskProps {
  chosen: DeskEntry[];
  onDone: () => void;
}

/** What can be done with the players whom staff have tapped. */
export function Chosen({ tournament, desk, chosen, onDone }: Props) {
  const intl = useIntl();
  const { press, isPending } = useOrders(tournament);
  const [open, setOpen] = useState<"rebuy" | "add-on" | "send" | "refund" | "out">();
  const only = chosen.length === 1 ? chosen[0] : undefined;
  const { imbalance } = desk;
  const { left, paid_places, next_prize } = tournament.progress;
  const prizesPaid = next_prize !== null && left < paid_places;
  const gives = imbalance !== null && only?.spot?.table === imbalance.table;
  const dialog = { tournament, onDone, onClose: () => setOpen(undefined) };

  /** One tap, which can be undone, unless there is an order to give or it ends the tournament. */
  function knockOut() {
    if (only && !endsWith(tournament, left - 1)) press({ type: "knock-out", out: [[only.id]] }, onDone);
    else setOpen("out");
  }

  return (
    <section
      className="desk-chosen"
      aria-label={intl.formatMessage({ id: "liveDesk.chosen", defaultMessage: "Chosen players" })}
    >
      <IconButton
        icon="close"
        label={intl.formatMessage({ id: "liveDesk.clear", defaultMessage: "Choose nobody" })}
        onPress={onDone}
      />
      <strong>{intl.formatList(chosen.map(({ nickname }) => nickname))}</strong>
      {only && !(only.spot && prizesPaid) && (
        <Button size="large" variant="quiet" onPress={() => setOpen("refund")}>
          <FormattedMessage id="liveDesk.unregister" defaultMessage="Unregister" />
        </Button>
      )}
      {only?.may_rebuy && (
        <Button size="large" onPress={() => setOpen("rebuy")}>
          <FormattedMessage id="liveDesk.rebuy" defaultMessage="Rebuy" />
        </Button>
      )}
      {only?.may_add_on && (
        <Button size="large" onPress={() => setOpen("add-on")}>
          <FormattedMessage id="liveDesk.addOn" defaultMessage="Add-on" />
        </Button>
      )}
      {gives && (
        <Button size="large" variant="primary" onPress={() => setOpen("send")}>
          <FormattedMessage id="liveDesk.send" defaultMessage="Move to table {to}" values={{ to: imbalance.to }} />
        </Button>
      )}
      {chosen.every(({ spot }) => spot) && (
        <Button size="large" variant="danger" isPending={isPending} onPress={knockOut}>
          <FormattedMessage id="liveDesk.knockOut" defaultMessage="Knock out" />
        </Button>
      )}
      {open === "out" && <KnockOutDialog {...dialog} chosen={chosen} />}
      {only && (open === "rebuy" || open === "add-on") && <SaleDialog {...dialog} entry={only} what={open} />}
      {only && open === "refund" && <RefundDialog {...dialog} entry={only} />}
      {only && open === "send" && gives && <SendDialog {...dialog} entry={only} imbalance={imbalance} />}
    </section>
  );
}
