import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { Guest } from "../../generated/http";
import type { Tournament } from "../../tournament/details";
import { useSum } from "../../tournament/paying";
import { Banner, Button, Dialog } from "../../ui";
import { GuestPicker } from "../GuestPicker";
import { spotName, useDesk, useOrders } from "./desk";

export type Way = "cash" | "wallet" | "ticket";

export function PaysBy({ ways, value, onChange }: { ways: Way[]; value: Way; onChange: (way: Way) => void }) {
  const label = useIntl().formatMessage({ id: "liveDesk.pays", defaultMessage: "Pays by" });
  return (
    <div className="desk-ways" role="group" aria-label={label}>
      {ways.map((way) => (
        <Button key={way} aria-pressed={way === value} onPress={() => onChange(way)}>
          <FormattedMessage
            id="liveDesk.way"
            defaultMessage="{way, select, cash {Cash} wallet {Wallet} other {Ticket}}"
            values={{ way }}
          />
        </Button>
      ))}
    </div>
  );
}

/** It stays open for the next in the queue. */
export function EnterDialog({ tournament, onClose }: { tournament: Tournament; onClose: () => void }) {
  const intl = useIntl();
  const sum = useSum(tournament.currency);
  const { send } = useOrders(tournament);
  const [pays, setPays] = useState<Way>("cash");
  const [entered, setEntered] = useState<string>();
  const last = useDesk(tournament).data?.entries.findLast(({ player }) => player === entered);
  const price = tournament.settings.buy_in + tournament.settings.fee;

  async function enter({ player, nickname = "" }: Guest) {
    setEntered(undefined);
    await send({ type: "enter-player", player, nickname, pays });
    setEntered(player);
  }

  const title = (
    <FormattedMessage
      id="liveDesk.enterFor"
      defaultMessage="Enter a player for {price}"
      values={{ price: sum(price) }}
    />
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <PaysBy ways={price > 0 ? ["cash", "wallet", "ticket"] : ["cash", "wallet"]} value={pays} onChange={setPays} />
      <GuestPicker walkIns={pays === "cash"} onPick={enter} />
      {/* Always there, so that the names do not move under a finger. */}
      <Banner tone={last ? "good" : "plain"}>
        {last ? (
          <FormattedMessage
            id="liveDesk.entered"
            defaultMessage="{nickname} is {status, select, waiting {an alternate} other {in}}, {cash, select, true {paid in cash} other {with no cash to take}}.{status, select, playing { {spot}.} other {}}"
            values={{
              nickname: last.nickname,
              status: last.status,
              cash: String(last.cash),
              spot: last.spot && spotName(intl, last.spot),
            }}
          />
        ) : (
          <FormattedMessage id="liveDesk.enterHint" defaultMessage="Tap a name, and they are entered and charged." />
        )}
      </Banner>
    </Dialog>
  );
}
