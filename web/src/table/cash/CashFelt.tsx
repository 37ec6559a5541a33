import { FormattedMessage, useIntl } from "react-intl";
import type { Deciding } from "../../generated/socket";
import { useInPool } from "../../speed/useInPool";
import { useGame } from "../context";
import { useSecondsLeft } from "../felt/Clock";
import { Felt } from "../felt/Felt";
import { gameName, stakesName } from "../games";
import { useCash } from "./context";
import { Corners } from "./Corners";

function Idle() {
  const intl = useIntl();
  const { settings, currency, seating, cash } = useCash();
  const game = useGame();
  const pool = useInPool();
  const ready = seating.seats.filter(({ status }) => status === "playing" || status === "waiting").length;
  return (
    <>
      <strong>
        {cash.paused ? (
          <FormattedMessage id="felt.paused" defaultMessage="Paused by the host" />
        ) : pool && ready === 0 ? (
          <FormattedMessage id="speed.title" defaultMessage="Speed Poker" />
        ) : ready < 2 ? (
          <FormattedMessage id="felt.waiting" defaultMessage="Waiting for players" />
        ) : (
          <FormattedMessage id="felt.shuffling" defaultMessage="Shuffling" />
        )}
      </strong>
      <FormattedMessage
        id="felt.game"
        defaultMessage="{game} · {stakes}"
        values={{ game: gameName(intl, game), stakes: stakesName(intl, { ...settings, ...game }, currency) }}
      />
    </>
  );
}

function Waiting({ deciding }: { deciding: Deciding }) {
  return (
    <p className="callout callout-wait">
      <FormattedMessage
        id="callout.deciding"
        defaultMessage="{sell, select, true {Cash-out offered} other {Run it twice?}} · {seconds} s"
        values={{
          sell: String(deciding.question === "cash-out"),
          seconds: <span className="figure">{useSecondsLeft(deciding)}</span>,
        }}
      />
    </p>
  );
}

export function CashFelt({ onSit }: { onSit?: (seat: number) => void }) {
  const { hand, cash } = useCash();
  // In a Speed pool each hand is at another table.
  const visit = useInPool() && hand?.number;
  return (
    <Felt onSit={onSit} idle={<Idle />} awaited={cash.deciding && <Waiting deciding={cash.deciding} />} visit={visit}>
      <Corners />
    </Felt>
  );
}
