import { FormattedMessage } from "react-intl";
import type { LiveTurn } from "../../generated/socket";
import { formatClock, useNow } from "../../tournament/clock";
import { useDealing } from "./context";
import { Tap } from "./Tap";

function CalledClock({ seat, until }: { seat: number; until: number }) {
  const { enter, pending } = useDealing();
  const left = until - useNow(250);
  if (left > 0)
    return (
      <span className="dealer-clock figure" role="timer">
        {formatClock(left)}
      </span>
    );
  return (
    <Tap
      variant="danger"
      isDisabled={pending.length > 0}
      onPress={() => enter({ type: "ask-ruling", what: { type: "kill-hand", seat, why: "time" } })}
    >
      <FormattedMessage id="dealer.timeUp" defaultMessage="Time: kill the hand" />
    </Tap>
  );
}

export function Turn({ turn }: { turn: LiveTurn }) {
  const { who, figure } = useDealing();
  const { seat, to_call, min_raise_to, clock_until } = turn;
  return (
    <div className="dealer-turn">
      <div role="status">
        <h2>{who(seat)}</h2>
        <p className="soft">
          <FormattedMessage
            id="dealer.turn"
            defaultMessage="Seat {seat} to act{owes, select, true { · {amount} to call} other {}}{barred, select, true { · may not raise} other {}}"
            values={{ seat: seat + 1, owes: String(to_call > 0), amount: figure(to_call), barred: String(!min_raise_to) }}
          />
        </p>
      </div>
      {clock_until !== null && <CalledClock seat={seat} until={clock_until} />}
    </div>
  );
}
